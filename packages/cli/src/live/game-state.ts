import type { proto } from "@ladders/client";
import { distinctNames, enumFromProto, GAME_STATUSES, placeOf, SEAT_STATES } from "@ladders/contracts";
import { MIN_PLAYERS, type SeatState } from "@ladders/rules";
import { printable } from "../text.js";

export function isLobby(game: proto.Game): boolean {
  return game.status === GAME_STATUSES.lobby;
}

/** A seat there is leased, so that nobody is paired with a player who has gone. */
export function isQuickLobby(game: proto.Game): boolean {
  return game.quick && isLobby(game);
}

function isLive(game: proto.Game): boolean {
  return isLobby(game) || game.status === GAME_STATUSES.running;
}

/** Whether the lobby has enough players, and won't start until one of them says so. */
export function isReadyToStart(game: proto.Game): boolean {
  return isLobby(game) && !game.quick && game.autoStartPlayers === 0 && game.seats.length >= MIN_PLAYERS;
}

export function stateOf(seat: proto.Seat): SeatState {
  return enumFromProto(SEAT_STATES, seat.state) ?? "waiting";
}

export function seatsIn(game: proto.Game, state: SeatState): proto.Seat[] {
  return game.seats.filter((seat) => stateOf(seat) === state);
}

/** Whether the player has moves yet to make. */
export function isPlaying(game: proto.Game, playerId: string | undefined): boolean {
  const seat = game.seats.find((each) => each.playerId === playerId);
  if (!isLive(game) || !seat || game.places.includes(seat.playerId)) return false;
  return ["waiting", "toRoll", "frozen"].includes(stateOf(seat));
}

/** "2nd", for a player who has taken a place. */
export function ordinalPlaceOf(game: proto.Game, playerId: string): string | undefined {
  const place = placeOf(game, playerId);
  return place ? ["1st", "2nd", "3rd", "4th", "5th"][place - 1] : undefined;
}

/** Safe to print, and unlike any other at the table. A player who leaves a lobby takes their name with them. */
export function nameOf(game: proto.Game, playerId: string): string {
  return printable(distinctNames(game.seats).get(playerId) ?? "A player");
}

export function namesIn(game: proto.Game, state: SeatState): string[] {
  return seatsIn(game, state).map(({ playerId }) => nameOf(game, playerId));
}
