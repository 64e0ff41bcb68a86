// The pieces lag behind the game, and catch up a step at a time: a throw, then each piece that it bumps.

import type { proto } from "@ladders/client/web";
import { type Throw, throwsOf } from "@ladders/rules";

export interface Step {
  readonly move: proto.Move;
  readonly throwIndex: number;
  /** Whose piece travels. */
  readonly playerId: string;
  readonly fromCell: number;
  readonly toCell: number;
  /** Undefined for a bump. */
  readonly thrown: Throw | undefined;
}

/** How much of a player's game has been shown. */
export interface Progress {
  readonly moves: number;
  /** Of the move after those. */
  readonly steps: number;
}

export const NO_PROGRESS: Progress = { moves: 0, steps: 0 };

export function stepsOf(move: proto.Move): Step[] {
  return throwsOf(move).flatMap((thrown, throwIndex): Step[] => [
    { move, throwIndex, playerId: move.playerId, fromCell: thrown.fromCell, toCell: thrown.toCell, thrown },
    ...move.bumps
      .filter((bump) => bump.throwIndex === throwIndex)
      .map((bump) => ({ ...bump, move, thrown: undefined })),
  ]);
}

/** The progress of a move's player once its next step has been shown. */
export function afterStep({ moves, steps }: Progress, move: proto.Move): Progress {
  return steps + 1 < stepsOf(move).length ? { moves, steps: steps + 1 } : { moves: moves + 1, steps: 0 };
}

/** The steps that are yet to be shown, in the order in which they happened. */
export function stepsToCome(
  { seats }: proto.Game,
  events: readonly proto.GameEvent[],
  progressOf: (playerId: string) => Progress,
): Step[] {
  let unfound = seats.reduce(
    (sum, seat) => sum + Math.max(0, seat.moves - progressOf(seat.playerId).moves),
    0,
  );
  const steps: Step[] = [];

  // From the end, since a long game has tens of thousands of events.
  for (let index = events.length - 1; index >= 0 && unfound > 0; index--) {
    const { event } = events[index] ?? {};
    if (event?.$case !== "moved") continue;

    const move = event.value;
    const shown = progressOf(move.playerId);
    const made = seats.find(({ playerId }) => playerId === move.playerId)?.moves ?? 0;
    if (move.moveNumber <= shown.moves || move.moveNumber > made) continue;

    steps.unshift(...stepsOf(move).slice(move.moveNumber === shown.moves + 1 ? shown.steps : 0));
    unfound--;
  }
  return steps;
}
