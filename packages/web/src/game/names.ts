import type { proto } from "@ladders/client/web";
import { distinctNames } from "@ladders/contracts";
import { listOf } from "../language/formats.js";
import { t } from "../language/translate.js";

// Enough for most full names, and few enough that a sentence with two still fits a phone.
const LONGEST_NAME = 18;
const LONGEST_LIST = 24;

/** What a game's screens call its players: a long name is cut short, and namesakes are numbered. */
export function namesOf({ seats }: proto.Game): Map<string, string> {
  return distinctNames(seats.map(({ playerId, name }) => ({ playerId, name: shortened(name) })));
}

/** Also knows whoever gave up a seat in the lobby, and so has gone from the game. */
export function namesEver(game: proto.Game, events: readonly proto.GameEvent[]): Map<string, string> {
  const joins = events.flatMap(({ event }) => (event?.$case === "playerJoined" ? [event.value] : []));
  return new Map([
    ...joins.map(({ playerId, name }) => [playerId, shortened(name)] as const),
    ...namesOf(game),
  ]);
}

export function nameAt(game: proto.Game, playerId: string): string {
  return namesOf(game).get(playerId) ?? t("seat.somebody");
}

/** "Ada and Ben", or "4 players" where their names would crowd a headline. */
export function namesAt(game: proto.Game, playerIds: readonly string[]): string {
  const list = listOf(playerIds.map((id) => nameAt(game, id)));
  return playerIds.length > 1 && list.length > LONGEST_LIST
    ? t("seat.count", { count: playerIds.length })
    : list;
}

function shortened(name: string): string {
  // Each with its accents, so that none is cut off its letter.
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= LONGEST_NAME) return name;

  const start = letters.slice(0, LONGEST_NAME - 1).join("");
  return `${start.trimEnd()}…`;
}
