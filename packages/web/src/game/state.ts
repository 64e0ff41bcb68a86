import { proto } from "@ladders/client/web";
import { paymentStateOf, roundOf } from "@ladders/contracts";
import { t } from "../language/translate.js";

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

export function takesBots({ campaignId, invitedPlayerIds }: proto.Game): boolean {
  return campaignId === "" && invitedPlayerIds.length === 0;
}

export function hasLastEvent(game: proto.Game): boolean {
  return hasEnded(game) && !["awaited", "failed"].includes(paymentStateOf(game));
}

export function isTurnBased({ mode }: proto.Game): boolean {
  return mode === proto.GameMode.GAME_MODE_TURN_BASED;
}

export function modeName(game: proto.Game): string {
  if (game.campaignId) return t("campaign.title");
  if (game.quick) return t("lobby.quickGame");
  return isTurnBased(game) ? t("game.turnBased") : t("game.lockstep");
}

export function progressOf(game: proto.Game): string {
  if (isInLobby(game)) return t("game.seated", { count: game.seats.length });
  if (isRunning(game)) return t("game.round", { round: roundOf(game) });
  return isFinished(game) ? t("game.finished") : t("game.abandoned");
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

/** "2nd" */
export function ordinal(place: number): string {
  return t("game.place", { place });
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
