import type { Figures } from "./meter.js";
import { runToEnd } from "./processes.js";

/** Takes the one figure that has a target here from the board tools' own benchmark. */
export async function measureBoardRate(): Promise<Figures> {
  const output = await runToEnd({ args: ["bench/boards.ts"] });

  const [, rate] = /balanced boards\s+(\d+) a second/.exec(output) ?? [];
  if (!rate) throw new Error(`bench/boards.ts gave no rate of balanced boards:\n${output}`);
  return { boardsPerSecond: Number(rate) };
}
