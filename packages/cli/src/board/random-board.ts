import { type BoardSpec, type GeneratedBoard, generateBoard, type MoveRules } from "@ladders/rules";
import { namingFlags } from "./board-options.js";

// Short enough to type again.
const RANDOM_SEED_BYTES = 6;

/** The board that board-service gives for the same seed, which is drawn if there is none. */
export function randomBoard(
  givenSeed: string | undefined,
  spec: BoardSpec,
  rules: MoveRules,
): GeneratedBoard & { seed: string } {
  // The global `crypto` loads on first use, where an import of node:crypto would slow every board command.
  const seed =
    givenSeed || Buffer.from(crypto.getRandomValues(new Uint8Array(RANDOM_SEED_BYTES))).toString("hex");

  return { ...namingFlags(() => generateBoard(seed, spec, rules)), seed };
}
