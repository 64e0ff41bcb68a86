import { GAME_STATUSES, SEAT_STATES } from "./game-conversion.js";
import * as proto from "./messages.js";

const { TableOutcome } = proto;

/** A game as one of its players met it. */
export function tableGameOf(game: proto.Game, playerId: string): proto.TableGame {
  const outcome = outcomeOf(game, playerId);
  const payout = game.payouts.find((each) => each.playerId === playerId);
  const lacksPrize = outcome === TableOutcome.TABLE_OUTCOME_WON && !payout;

  return {
    gameId: game.id,
    outcome,
    winnerIds: game.winnerIds,
    prizeCents: payout?.totalCents ?? 0,
    currency: game.currency,
    note: lacksPrize ? whyNoPrize(game) : game.abandonReason,
  };
}

function outcomeOf({ status, seats, winnerIds }: proto.Game, playerId: string): proto.TableOutcome {
  const state = seats.find((seat) => seat.playerId === playerId)?.state;

  if (status === GAME_STATUSES.finished && winnerIds.includes(playerId))
    return TableOutcome.TABLE_OUTCOME_WON;
  if (state === SEAT_STATES.evicted) return TableOutcome.TABLE_OUTCOME_EVICTED;
  if (state === SEAT_STATES.left) return TableOutcome.TABLE_OUTCOME_LEFT;
  if (status === GAME_STATUSES.finished) return TableOutcome.TABLE_OUTCOME_LOST;
  if (status === GAME_STATUSES.abandoned) return TableOutcome.TABLE_OUTCOME_ABANDONED;
  return TableOutcome.TABLE_OUTCOME_PLAYING;
}

function whyNoPrize({
  paysPrizes,
  practiceReason,
  settlementResolution,
  settlementFailure,
}: proto.Game): string {
  if (!paysPrizes) return `It was practice: ${practiceReason}`;
  if (settlementResolution) return `The prize was made good in another way: ${settlementResolution}`;
  if (settlementFailure) return `The prize was refused: ${settlementFailure}`;
  return "The prize has yet to be paid.";
}
