// What a game pays, and the record of its payment. A game is settled once.
import { playMove } from "../board/move.js";
import { MAX_MOVES } from "../board/move-rules.js";
import type { GameDice } from "../dice/game-dice.js";
import { prizeFor } from "../prize/prize.js";
import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { awaitsSettlement, type GameSetup, type Player, seatOf } from "./game.js";

export function recordPayouts(
  decision: Decision,
  command: CommandOf<"recordPayouts">,
  { now }: DecisionContext,
): Decision {
  const { game } = decision;
  if (!awaitsSettlement(game)) return decision;

  // A name may have been erased here or in the ledger, and a log must agree with itself.
  const payouts = command.payouts.map((payout) => ({
    ...payout,
    name: seatOf(game, payout.playerId)?.name ?? payout.name,
  }));
  return addEvent(decision, { type: "prizesPaid", payouts }, now);
}

export function recordSettlementFailure(
  decision: Decision,
  { reason }: CommandOf<"recordSettlementFailure">,
  { now }: DecisionContext,
): Decision {
  return awaitsSettlement(decision.game)
    ? addEvent(decision, { type: "settlementFailed", reason }, now)
    : decision;
}

export function resolveSettlement(
  decision: Decision,
  { note, operatorId }: CommandOf<"resolveSettlement">,
  { now }: DecisionContext,
): Decision {
  const { settlementFailure, settlementResolution } = decision.game;
  if (settlementFailure === "") {
    return refuse(decision, "INVALID_REQUEST", "game_id names a game whose settlement hasn't failed", {
      field: "game_id",
    });
  }
  if (settlementResolution !== undefined) return decision;

  return addEvent(decision, { type: "settlementResolved", note, operatorId }, now);
}

interface Table {
  readonly setup: GameSetup;
  readonly seats: readonly Player[];
}

/**
 * The most that a started game can pay to the players that it has, whoever of them leaves. Each seat's dice fix the
 * move on which it would finish, and only seats that finish on the same move can win together. Bots get nothing.
 */
export function mostPayableCents({ setup, seats }: Table, dice: GameDice): number {
  const { prizeTable, shortestMoves } = setup;
  if (!prizeTable) return 0;

  const finishes = seats.flatMap((seat, seatIndex) =>
    seat.bot ? [] : (finishingMove(setup, seat, seatIndex, dice) ?? []),
  );
  const payouts = finishes.map((moves) => {
    const winners = finishes.filter((other) => other === moves).length;
    return winners * prizeFor(prizeTable, moves, shortestMoves).totalCents;
  });
  return Math.max(0, ...payouts);
}

/** Undefined if the seat's dice never take it to the final cell. */
function finishingMove(
  setup: GameSetup,
  player: Player,
  seatIndex: number,
  dice: GameDice,
): number | undefined {
  const { playerId, clientSeed } = player;
  let cell = setup.board.startCell;
  let earlierThrows = 0;

  for (let moveNumber = 1; moveNumber <= MAX_MOVES; moveNumber++) {
    const throws = playMove(setup.board, setup.rules, cell, (throwIndex) =>
      dice.roll({ playerId, moveNumber, clientSeed, throwIndex, earlierThrows }, seatIndex),
    );
    if (!throws) return undefined;

    cell = throws.at(-1)?.toCell ?? cell;
    earlierThrows += throws.length;
    if (cell === setup.board.size) return moveNumber;
  }
  return undefined;
}
