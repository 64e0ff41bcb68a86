import { type Game, type GameStatus, hasEnded, isBotId, isClosed, isUnpaid, seatOf } from "@ladders/rules";
import type { RedisConnection, SortedSets } from "@ladders/service-kit";
import type { CommitListener, Games } from "../games/games.js";
import type { Heartbeat } from "../games/heartbeat.js";
import { keys } from "../keys.js";

/** Bounds the work of one call, when few of a list's games match the filter. */
const MAX_GAMES_READ = 500;

/** A list entry is written before its game is stored. So an entry with no game is removed only once it is this old. */
const ORPHAN_AGE_MS = 10 * 60_000;

const TIME_LENGTH = 9;

/** `listed` has every public game. Each of the others has the public games with that status. */
const PUBLIC_LISTS = ["listed", "lobby", "running", "finished", "abandoned"].map(keys.list);

/** The lists that aren't a player's or a campaign's. `unlisted` has every game that isn't public. */
const SHARED_LISTS = [...PUBLIC_LISTS, ...["unlisted", "disposable", "unpaid"].map(keys.list)];

interface Filter {
  readonly status: GameStatus | undefined;
  readonly playerId: string;
  readonly campaignId: string;
  readonly unpaid: boolean;
  readonly unlisted: boolean;
  readonly occupied: boolean;
}

interface Page {
  readonly games: readonly Game[];
  /** The games that were left out because they can't be read. They may not match the filter. */
  readonly damagedIds: string[];
  /** Empty on the last page. */
  readonly nextPageToken: string;
}

/**
 * The lists of games. A crash can leave a wrong entry in a list, so each entry is checked against its game when it is
 * read.
 */
export class Directory implements CommitListener {
  readonly #redis: RedisConnection;
  readonly #sets: SortedSets;
  readonly #time: Heartbeat;
  readonly #games: Games;

  constructor(redis: RedisConnection, sets: SortedSets, time: Heartbeat, games: Games) {
    this.#redis = redis;
    this.#sets = sets;
    this.#time = time;
    this.#games = games;
  }

  /** Newest first. */
  async list(
    filter: Filter,
    pageSize: number,
    pageToken: string,
    onRead: (game: Game) => void,
  ): Promise<Page> {
    const key = listFor(filter);
    const games: Game[] = [];
    const damagedIds: string[] = [];
    let position = pageToken;

    for (let read = 0; read < MAX_GAMES_READ && games.length < pageSize; read += pageSize) {
      // The extra entry tells whether there is more.
      const from = position ? `(${position}` : "+";
      const entries = await this.#redis.run((client) =>
        client.zrevrangebylex(key, from, "-", "LIMIT", 0, pageSize + 1),
      );
      const found = await Promise.all(entries.slice(0, pageSize).map((entry) => this.#gameOf(key, entry)));

      for (const game of found) if (game && game !== "damaged") onRead(game);
      for (const [index, game] of found.entries()) {
        if (games.length === pageSize) break;
        position = entries[index] as string;
        if (game === "damaged") damagedIds.push(position.slice(TIME_LENGTH));
        else if (game && matches(game, filter)) games.push(game);
      }
      if (position === entries.at(-1) || entries.length === 0)
        return { games, damagedIds, nextPageToken: "" };
    }
    return { games, damagedIds, nextPageToken: position };
  }

  /**
   * A page of the ids of all games, public or not. It doesn't use the lists by status, because they can be wrong after
   * a failover: on a cluster, a game can lose its last commits while the lists on other nodes keep theirs.
   */
  async allIds(pageSize: number, pageToken: string) {
    const lists = ["listed", "unlisted"].map(keys.list);
    const from = pageToken ? `(${pageToken}` : "-";
    const [pages, counts] = await this.#redis.run((client) =>
      Promise.all([
        Promise.all(lists.map((key) => client.zrangebylex(key, from, "+", "LIMIT", 0, pageSize + 1))),
        Promise.all(lists.map((key) => client.zcard(key))),
      ]),
    );

    const entries = [...new Set(pages.flat())].sort();
    return {
      gameIds: entries.slice(0, pageSize).map((entry) => entry.slice(TIME_LENGTH)),
      nextPageToken: entries.length > pageSize ? (entries[pageSize - 1] as string) : "",
      totalCount: counts.reduce((sum, count) => sum + count, 0),
    };
  }

  /** Some of the oldest games that may be deleted to make room. */
  async oldestDisposable(count: number): Promise<Game[]> {
    const key = keys.list("disposable");
    const entries = await this.#redis.run((client) => client.zrangebylex(key, "-", "+", "LIMIT", 0, count));
    const games = await Promise.all(entries.map((entry) => this.#gameOf(key, entry)));
    return games.filter((game): game is Game => typeof game === "object" && isDisposable(game));
  }

  /** The oldest game whose prizes are unpaid. */
  async oldestUnpaid(): Promise<Game | undefined> {
    const key = keys.list("unpaid");
    const entries = await this.#redis.run((client) => client.zrangebylex(key, "-", "+", "LIMIT", 0, 10));

    for (const entry of entries) {
      const game = await this.#gameOf(key, entry);
      if (typeof game === "object" && isUnpaid(game)) return game;
    }
    return undefined;
  }

  /** The id of every game that is owed money. */
  unpaidIds(): Promise<string[]> {
    return this.#idsIn(keys.list("unpaid"));
  }

  countUnpaid(): Promise<number> {
    return this.#redis.run((client) => client.zcard(keys.list("unpaid")));
  }

  /**
   * Removes a game from `ownLists` and from every shared list, since a failed commit may have left an entry in any of
   * them.
   */
  remove(gameId: string, createdAt: number, ownLists: readonly string[] = []): Promise<void> {
    const member = listEntry(gameId, createdAt);
    return this.#sets.remove([...SHARED_LISTS, ...ownLists].map((key) => ({ key, member })));
  }

  /** The id of every stored game that the player has ever joined. */
  gamesJoinedBy(playerId: string): Promise<string[]> {
    return this.#idsIn(keys.playerList(playerId));
  }

  /** Adds a game to the lists in which it belongs. If it isn't public, it is also removed from the public lists. */
  async reindex(game: Game): Promise<void> {
    const member = listEntry(game.setup.id, game.createdAt);
    const wrongLists = isPublic(game) ? [] : PUBLIC_LISTS;

    await Promise.all([
      this.#sets.add(entriesOnlyOf(game, undefined)),
      this.#sets.remove(wrongLists.map((key) => ({ key, member }))),
    ]);
  }

  beforeCommit(before: Game | undefined, after: Game): Promise<void> | undefined {
    const added = entriesOnlyOf(after, before);
    return added.length > 0 ? this.#sets.add(added) : undefined;
  }

  afterCommit(before: Game | undefined, after: Game): void {
    if (before) this.#sets.removeLater(entriesOnlyOf(before, after));
  }

  /**
   * A game is added to a player's list before their join is committed. If that join then loses a race, this removes the
   * entry, which nothing else would. It does nothing while the game can still be joined, since the same player may be
   * joining on another replica.
   */
  afterConflict(attempted: Game, actual: Game): void {
    if (actual.status === "lobby" || actual.joinable) return;

    const member = listEntry(actual.setup.id, actual.createdAt);
    const refusedIds = attempted.joinedIds.filter((playerId) => !actual.joinedIds.includes(playerId));
    this.#sets.removeLater(refusedIds.map((playerId) => ({ key: keys.playerList(playerId), member })));
  }

  async #idsIn(key: string): Promise<string[]> {
    const entries = await this.#redis.run((client) => client.zrangebylex(key, "-", "+"));
    return entries.map((entry) => entry.slice(TIME_LENGTH));
  }

  /** Reads the game of a list entry. If the entry is wrong and will stay wrong, it is removed. */
  async #gameOf(key: string, entry: string): Promise<Game | "damaged" | undefined> {
    const gameId = entry.slice(TIME_LENGTH);
    const createdAt = Number.parseInt(entry.slice(0, TIME_LENGTH), 36);
    const found = await this.#games.inspect(gameId);
    if (found === "damaged") return found;

    const game = found?.createdAt === createdAt ? found : undefined;

    const isStale = game
      ? isClosed(game) && !listsOf(game).includes(key)
      : this.#time.now() - createdAt > ORPHAN_AGE_MS;
    if (isStale) await this.#sets.remove([{ key, member: entry }]);
    return game;
  }
}

/** A game's entry in every list. Entries sort by time of creation, and double as page tokens. */
export function listEntry(gameId: string, createdAt: number): string {
  return `${createdAt.toString(36).padStart(TIME_LENGTH, "0")}${gameId}`;
}

/** The keys of the lists in which a game belongs. */
export function listsOf(game: Game): string[] {
  return [
    ...(isPublic(game) ? [keys.list("listed"), keys.list(game.status)] : [keys.list("unlisted")]),
    ...(game.setup.campaignId ? [keys.campaignList(game.setup.campaignId)] : []),
    ...(isDisposable(game) ? [keys.list("disposable")] : []),
    ...(isUnpaid(game) ? [keys.list("unpaid")] : []),
    ...game.joinedIds.filter((playerId) => !isBotId(playerId)).map(keys.playerList),
  ];
}

/** Whether anybody may find the game. Who plays for a campaign's prizes is nobody else's business. */
function isPublic({ setup }: Game): boolean {
  return !setup.unlisted && !setup.campaignId;
}

/** Whether the game may be deleted early to make room. It must have ended, owe no prize and belong to no campaign. */
function isDisposable(game: Game): boolean {
  return hasEnded(game) && !isUnpaid(game) && !game.setup.campaignId;
}

function entriesOnlyOf(game: Game, other: Game | undefined) {
  const othersLists = other ? listsOf(other) : [];
  const member = listEntry(game.setup.id, game.createdAt);
  return listsOf(game)
    .filter((key) => !othersLists.includes(key))
    .map((key) => ({ key, member, score: 0 }));
}

/** The shortest list that has all the games that match. */
function listFor({ status, playerId, campaignId, unpaid, unlisted }: Filter): string {
  if (unpaid) return keys.list("unpaid");
  if (playerId) return keys.playerList(playerId);
  if (campaignId) return keys.campaignList(campaignId);
  return keys.list(unlisted ? "unlisted" : (status ?? "listed"));
}

function matches(game: Game, { status, playerId, campaignId, unpaid, unlisted, occupied }: Filter): boolean {
  const isForAnybody = !playerId && !campaignId && !unpaid && !unlisted;
  return (
    (!isForAnybody || isPublic(game)) &&
    (!status || game.status === status) &&
    (!playerId || seatOf(game, playerId) !== undefined) &&
    (!campaignId || game.setup.campaignId === campaignId) &&
    (!unpaid || isUnpaid(game)) &&
    (!unlisted || !isPublic(game)) &&
    (!occupied || game.seats.length > 0)
  );
}
