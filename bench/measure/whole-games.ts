import type { LoadReport } from "../../packages/cli/src/load/report.js";
import { PROGRAM, type Stack, withStack } from "../ours/stack.js";
import { EAGER, PLAYERS_PER_GAME } from "../work.js";
import { type Figures, rates, startMeter } from "./meter.js";
import { runToEnd } from "./processes.js";

const WARM_UP_GAMES = 40;
const MEASURED_GAMES = 400;

/** Standard games from creation to their end, so with new boards, joins, streams and timers. */
export function measureWholeGames(): Promise<Figures> {
  return withStack(async (stack) => {
    const table = ["--players", PLAYERS_PER_GAME, "--concurrency", EAGER.games];
    await load(stack, [...table, "--games", WARM_UP_GAMES]);

    const readMeter = startMeter(stack);
    const { moves, seconds, generatorCpuSeconds } = await load(stack, [...table, "--games", MEASURED_GAMES]);
    return rates({ ...readMeter(), moves, seconds, clientCpuUs: generatorCpuSeconds * 1e6 });
  });
}

/** Runs `ladders load`, and fails if it met any error. */
export async function load({ env }: Stack, args: readonly (string | number)[]): Promise<LoadReport> {
  return JSON.parse(await runToEnd({ args: [PROGRAM, "load", "--json", ...args.map(String)], env }));
}
