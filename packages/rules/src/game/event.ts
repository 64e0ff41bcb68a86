import type { Move, Throw } from "../board/move.js";
import type { Payout } from "../prize/prize.js";
import type { GameSetup, Player, SeatState } from "./game.js";

/** A move that a program has kept. Release 1.0's have no `throws`: each is a single throw. */
export interface KeptMove extends Omit<Move, "throws"> {
  readonly throws?: Move["throws"];
}

/** A move's throws, in order. A move of one throw needn't list it. */
export function throwsOf(move: KeptMove): readonly Throw[] {
  return move.throws?.length ? move.throws : [move];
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
export type Fact<AnyMove = Move> =
  | { readonly type: "gameCreated"; readonly setup: GameSetup }
  | { readonly type: "playerJoined"; readonly player: Player }
  | { readonly type: "gameStarted" }
  | { readonly type: "moved"; readonly move: AnyMove; readonly bumps?: readonly Bump[] }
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
export interface GameEvent<AnyMove = Move> {
  readonly sequence: number;
  readonly time: number;
  readonly fact: Fact<AnyMove>;
  readonly seatUpdates: readonly SeatUpdate[];
  readonly round: number;
  readonly joinable: boolean;
  readonly autoStartAt: number | undefined;
}
