import type { Move, Throw } from "../board/move.js";
import type { Payout } from "../prize/prize.js";
import type { GameSetup, Player, SeatState } from "./game.js";

/** A move's throws, in order. The API lists none for a move of one throw. */
export function throwsOf(move: Throw & { readonly throws: readonly Throw[] }): readonly Throw[] {
  return move.throws.length > 0 ? move.throws : [move];
}

/** Another player's piece, sent back by a move. */
export interface Bump {
  readonly playerId: string;
  /** Which of the move's throws ended on it, from 0. */
  readonly throwIndex: number;
  readonly fromCell: number;
  readonly toCell: number;
}

/** Something that happened in a game. */
export type Fact =
  | { readonly type: "gameCreated"; readonly setup: GameSetup }
  | { readonly type: "playerJoined"; readonly player: Player }
  | { readonly type: "gameStarted" }
  | { readonly type: "moved"; readonly move: Move; readonly bumps?: readonly Bump[] }
  | { readonly type: "playerLeft"; readonly playerId: string }
  | { readonly type: "playerEvicted"; readonly playerId: string }
  | { readonly type: "deadlinesExtended"; readonly outageEndedAt: number }
  | { readonly type: "gameFinished"; readonly winnerIds: readonly string[]; readonly diceSeed: string }
  | {
      readonly type: "gameAbandoned";
      readonly reason: string;
      readonly cancelledBy: string;
      readonly diceSeed: string;
    }
  | { readonly type: "prizesPaid"; readonly payouts: readonly Payout[] }
  | { readonly type: "settlementFailed"; readonly reason: string }
  | { readonly type: "settlementResolved"; readonly note: string; readonly operatorId: string };

export interface SeatUpdate {
  readonly playerId: string;
  readonly state: SeatState;
  readonly deadline: number | undefined;
}

/** A fact, and all that the rules concluded from it. A reader of events therefore needs no rules. */
export interface GameEvent {
  readonly sequence: number;
  readonly time: number;
  readonly fact: Fact;
  readonly seatUpdates: readonly SeatUpdate[];
  readonly round: number;
  readonly joinable: boolean;
  readonly autoStartAt: number | undefined;
}
