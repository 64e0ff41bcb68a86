import { proto } from "@ladders/client/web";
import { countOf } from "../wording.js";

const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING, GAME_STATUS_FINISHED, GAME_STATUS_ABANDONED } =
  proto.GameStatus;

const { SEAT_STATE_TO_ROLL, SEAT_STATE_FROZEN, SEAT_STATE_LEFT, SEAT_STATE_EVICTED, SEAT_STATE_WON } =
  proto.SeatState;

export function isInLobby({ status }: proto.Game): boolean {
  return status === GAME_STATUS_LOBBY;
}

export function isRunning({ status }: proto.Game): boolean {
  return status === GAME_STATUS_RUNNING;
}

export function isFinished({ status }: proto.Game): boolean {
  return status === GAME_STATUS_FINISHED;
}

export function hasEnded(game: proto.Game): boolean {
  return isFinished(game) || game.status === GAME_STATUS_ABANDONED;
}

export function awaitsPayment(game: proto.Game): boolean {
  const hasPrize = isFinished(game) && game.paysPrizes && !isWonByBots(game);
  return hasPrize && game.payouts.length === 0 && !game.settlementFailure;
}

export function isWonByBots(game: proto.Game): boolean {
  return isFinished(game) && game.winnerIds.every((id) => seatOf(game, id)?.bot);
}

export function takesBots({ campaignId, invitedPlayerIds }: proto.Game): boolean {
  return campaignId === "" && invitedPlayerIds.length === 0;
}

export function hasLastEvent(game: proto.Game): boolean {
  const awaitsResolution = game.settlementFailure !== "" && game.settlementResolution === "";
  return hasEnded(game) && !awaitsPayment(game) && !awaitsResolution;
}

export function isTurnBased({ mode }: proto.Game): boolean {
  return mode === proto.GameMode.GAME_MODE_TURN_BASED;
}

export function modeName(game: proto.Game): string {
  if (game.campaignId) return "Promotion";
  if (game.quick) return "Quick game";
  return isTurnBased(game) ? "Turn-based" : "Lockstep";
}

export function progressOf(game: proto.Game): string {
  if (isInLobby(game)) return `${countOf(game.seats.length, "player")} seated`;
  if (isRunning(game)) return `Round ${roundOf(game)}`;
  return isFinished(game) ? "Finished" : "Abandoned";
}

/** The round that the table has reached. During a catch-up, `round` is the latecomer's. */
export function roundOf({ seats, round }: proto.Game): number {
  const frozen = seats.filter(isFrozen);
  return frozen.length > 0 ? Math.min(...frozen.map(({ moves }) => moves)) + 1 : round;
}

export function seatOf({ seats }: proto.Game, playerId: string | undefined): proto.Seat | undefined {
  return seats.find((seat) => seat.playerId === playerId);
}

/** Whether the game is only for invited players, and this isn't one. */
export function isBarred({ invitedPlayerIds }: proto.Game, playerId: string | undefined): boolean {
  return invitedPlayerIds.length > 0 && !invitedPlayerIds.includes(playerId ?? "");
}

export function isToRoll({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_TO_ROLL;
}

export function isFrozen({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_FROZEN;
}

export function isOut({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_LEFT || state === SEAT_STATE_EVICTED;
}

export function isEvicted({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_EVICTED;
}

/** "2nd", for a player who has taken a place. */
export function placeOf({ places }: proto.Game, playerId: string): string | undefined {
  return ["1st", "2nd", "3rd", "4th", "5th"][places.indexOf(playerId)];
}

function hasWon({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_WON;
}

/** The player's seat, for as long as they have moves still to make. */
export function activeSeatOf(game: proto.Game, playerId: string | undefined): proto.Seat | undefined {
  const seat = seatOf(game, playerId);
  if (!seat || hasEnded(game)) return undefined;

  return isOut(seat) || hasWon(seat) || game.places.includes(seat.playerId) ? undefined : seat;
}
