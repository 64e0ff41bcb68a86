import { randomBytes } from "node:crypto";
import {
  createGame,
  type Decision,
  DICE_SEED_BYTES,
  type DiceScripts,
  decide,
  diceCommitment,
  type GameDice,
  type GameSetup,
  gameDice,
  type Player,
} from "@ladders/rules";

/** All of a new game but its id, its dice seed and its players. */
export interface GamePlan {
  readonly setup: Omit<GameSetup, "id" | "diceCommitment">;
  readonly diceScripts: DiceScripts;
}

/** A game that has its dice, and has yet to be stored. */
export interface Draft {
  readonly setup: GameSetup;
  readonly diceScripts: DiceScripts;
  readonly dice: GameDice;
  /** The players who are seated by the game's first commit. */
  readonly seats: readonly Player[];
}

export function draftGame(
  id: string,
  { setup, diceScripts }: GamePlan,
  seats: readonly Player[] = [],
): Draft {
  const seed = randomBytes(DICE_SEED_BYTES).toString("hex");
  const dice = gameDice(seed, setup.rules, diceScripts);
  return { setup: { ...setup, id, diceCommitment: diceCommitment(seed) }, diceScripts, dice, seats };
}

/** The game's first commit: its creation, its players' joins, and its start if they fill it. */
export function firstCommit({ setup, dice, seats }: Draft, now: number): Decision {
  return seats.reduce(
    (earlier: Decision, player) => {
      const { game, events } = decide(earlier.game, { type: "join", player }, { now, dice });
      return { game, events: [...earlier.events, ...events] };
    },
    createGame(setup, now),
  );
}
