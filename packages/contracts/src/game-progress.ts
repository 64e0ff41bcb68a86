// How far a game has come, as the page and the command both tell it.
import * as proto from "./messages.js";

export type PaymentState = "nothingToPay" | "wonByBots" | "awaited" | "failed" | "madeGood" | "paid";

/** The round that the table has reached. `game.round` goes back to 1 while a latecomer catches up. */
export function roundOf({ seats, round }: proto.Game): number {
  const frozen = seats.filter(({ state }) => state === proto.SeatState.SEAT_STATE_FROZEN);
  return frozen.length > 0 ? Math.min(...frozen.map(({ moves }) => moves)) + 1 : round;
}

/** From 1, for a player who has taken a place. */
export function placeOf({ places }: proto.Game, playerId: string): number | undefined {
  return places.indexOf(playerId) + 1 || undefined;
}

export function paymentStateOf(game: proto.Game): PaymentState {
  if (game.status !== proto.GameStatus.GAME_STATUS_FINISHED || !game.paysPrizes) return "nothingToPay";
  if (!game.seats.some(({ playerId, bot }) => !bot && game.winnerIds.includes(playerId))) return "wonByBots";
  if (game.settlementResolution) return "madeGood";
  if (game.settlementFailure) return "failed";
  return game.payouts.length > 0 ? "paid" : "awaited";
}
