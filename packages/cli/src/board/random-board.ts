import {
  type BoardSpec,
  type GeneratedBoard,
  generateBoard,
  type MoveRules,
  RuleError,
} from "@ladders/rules";
import { UsageError } from "../usage-error.js";

// Short enough to type again.
const RANDOM_SEED_BYTES = 6;

/** The rules name fields of the API, which here are flags. */
const FLAGS: Readonly<Record<string, string>> = {
  "spec.seed": "--seed",
  "spec.snake_count": "--snakes",
  "spec.ladder_count": "--ladders",
  "rules.overshoot": "--overshoot",
  spec: "these options",
};

/** The board that board-service gives for the same seed, which is drawn if there is none. */
export function randomBoard(
  givenSeed: string | undefined,
  spec: BoardSpec,
  rules: MoveRules,
): GeneratedBoard & { seed: string } {
  // The global `crypto` loads on first use, where an import of node:crypto would slow every board command.
  const seed =
    givenSeed || Buffer.from(crypto.getRandomValues(new Uint8Array(RANDOM_SEED_BYTES))).toString("hex");

  try {
    return { ...generateBoard(seed, spec, rules), seed };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;

    const { field = "" } = error.metadata;
    throw new UsageError(error.message.replace(field, FLAGS[field] ?? field));
  }
}
