import { type Game, isUnpaid } from "@ladders/rules";
import { keys } from "./keys.js";

// Lists are hints. A crash can leave an entry too many in one, so a reader checks each against its game.

const TIME_LENGTH = 9;

/** The lists that aren't a player's. `listed` has every game that isn't unlisted, and each status a part of it. */
export const SHARED_LISTS = ["listed", "lobby", "running", "finished", "abandoned", "unpaid"].map(keys.list);

/** A game's entry in every list. Entries sort by time of creation, and double as page tokens. */
export function listEntry(gameId: string, createdAt: number): string {
  return `${createdAt.toString(36).padStart(TIME_LENGTH, "0")}${gameId}`;
}

export function parseListEntry(entry: string): { gameId: string; createdAt: number } {
  return { gameId: entry.slice(TIME_LENGTH), createdAt: Number.parseInt(entry.slice(0, TIME_LENGTH), 36) };
}

/** The keys of the lists in which a game belongs. */
export function listsOf(game: Game): string[] {
  return [
    ...(game.setup.unlisted ? [] : [keys.list("listed"), keys.list(game.status)]),
    ...(isUnpaid(game) ? [keys.list("unpaid")] : []),
    ...game.joinedIds.map(keys.playerList),
  ];
}
