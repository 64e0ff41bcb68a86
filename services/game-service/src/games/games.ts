import {
  type Command,
  type Decision,
  ERASED_NAME,
  type Game,
  isClosed,
  mostPayableCents,
} from "@ladders/rules";
import {
  currentSpan,
  type Logger,
  paced,
  type RedisConnection,
  RpcError,
  type Subscriber,
} from "@ladders/service-kit";
import { LRUCache } from "lru-cache";
import { Archiver } from "./archiver.js";
import type { Sender, SubmitOptions } from "./batch.js";
import type { CommitListener } from "./committer.js";
import { type Draft, firstCommit } from "./draft.js";
import { Feed, type Follower } from "./feed.js";
import { DamagedGameError, GameLog, type LoadedGame, type Moved, movesIn } from "./game-log.js";
import type { Heartbeat } from "./heartbeat.js";
import { Room, type RoomHost } from "./room.js";

export { type Draft, draftGame, type GamePlan } from "./draft.js";
export { COMMIT_WINDOW_MS } from "./log-scripts.js";
export type { CommitListener, Follower, Sender };
export { DamagedGameError };

const CACHE_BYTES = 128 * 1024 * 1024;

/** Cached games expire, because this replica may never hear that another has ended them. */
const CACHE_LIFETIME_MS = 30_000;
const POLL_MS = 2500;

/** Rooms are polled in this many groups, because polling all at once would delay the moves that arrive just then. */
const POLL_SHARES = 25;
const DAMAGE_LOG_INTERVAL_MS = 10 * 60_000;

/**
 * How long commits wait so that they can share one write to Redis and its disk. The wait grows with the number of
 * rooms.
 */
const COMMIT_GAP_MS = { perRoom: 0.25, most: 10 };

/** Reads and changes games. A game that is in use on this replica has a `Room`. Any other has at most a cached state. */
export class Games {
  readonly #rooms = new Map<string, Room>();
  readonly #cache = new LRUCache<string, LoadedGame>({
    maxSize: CACHE_BYTES,
    ttl: CACHE_LIFETIME_MS,
    sizeCalculation: ({ weight }) => weight,
  });
  readonly #loggedAsDamaged = new LRUCache<string, true>({ max: 1000, ttl: DAMAGE_LOG_INTERVAL_MS });
  readonly #listeners: CommitListener[] = [];
  readonly #log: Logger;
  readonly #host: RoomHost;
  readonly #archiver: Archiver;
  readonly #scheduled: (() => void)[] = [];
  readonly #pollTimer = setInterval(() => this.#pollShare(), POLL_MS / POLL_SHARES).unref();
  readonly #pace = paced(() => Math.min(this.#rooms.size * COMMIT_GAP_MS.perRoom, COMMIT_GAP_MS.most));
  #pollTurn = 0;
  #unpolled: Room[] = [];
  #outage: RpcError | undefined;

  constructor(
    redis: RedisConnection,
    subscriber: Subscriber,
    time: Heartbeat,
    log: Logger,
    maxCommandsPerCaller: number,
  ) {
    this.#log = log;
    this.#host = {
      gameLog: new GameLog(redis, subscriber),
      time,
      listeners: this.#listeners,
      subscriber,
      maxCommandsPerCaller,
      outage: () => this.#outage,
      schedule: (work) => this.#schedule(work),
      onIdle: (room) => this.#closeRoom(room),
    };
    this.#archiver = new Archiver(this.#host.gameLog, log);
    this.addListeners(this.#archiver);
  }

  /** Tells these of every game's commits from now on. */
  addListeners(...listeners: CommitListener[]): void {
    this.#listeners.push(...listeners);
  }

  /**
   * Stores a new game, unless `isWanted` returns false just before the commit. If a racing call has already created a
   * game with this id, that game is returned.
   */
  async create(draft: Draft, isWanted = () => true): Promise<Game | undefined> {
    const { gameLog, time } = this.#host;
    const { id } = draft.setup;
    const creation = firstCommit(draft, (await time.read()).now);

    await Promise.all(this.#listeners.map((listener) => listener.beforeCommit(undefined, creation.game)));
    if (!isWanted()) return undefined;

    const created = await gameLog.create(creation, draft);
    if (created) {
      this.#cache.set(id, created);
      for (const listener of this.#listeners) listener.afterCommit(undefined, created.game);
      return created.game;
    }

    const existing = await this.find(id);
    if (!existing) throw new RpcError("UNAVAILABLE", "Redis was too slow to store the game; retry");
    return existing;
  }

  /** Resolves once the command's events are stored, or with the rules' refusal. */
  submit(gameId: string, command: Command, { sender, wait, onlyIf }: SubmitOptions = {}): Promise<Decision> {
    // A stream's rolls arrive outside its call's async context, so their span has to come from the sender.
    const span = sender?.span ?? currentSpan();
    return new Promise((resolve, reject) =>
      this.#room(gameId).submit({ command, sender, wait, onlyIf, span, resolve, reject }),
    );
  }

  /** Reads a game. Anything that is due in it, such as an eviction, is committed first. */
  async read(gameId: string): Promise<Game> {
    return (await this.submit(gameId, { type: "tick" })).game;
  }

  /**
   * Returns this replica's copy if it has reached `sequence`. It may be stale, which suits a stream, since that catches
   * up.
   */
  async readAtLeast(gameId: string, sequence: number): Promise<Game> {
    const game = (this.#rooms.get(gameId)?.loaded ?? this.#cache.peek(gameId))?.game;
    return game && sequence > 0 && game.sequence >= sequence ? game : this.read(gameId);
  }

  /** Like `read`, but returns undefined for a missing game. */
  find(gameId: string): Promise<Game | undefined> {
    return this.read(gameId).catch((error: unknown) => {
      if (isNotFound(error)) return undefined;
      throw error;
    });
  }

  /** Like `find`, but logs a damaged game and returns "damaged". */
  inspect(gameId: string): Promise<Game | "damaged" | undefined> {
    return this.find(gameId).catch((err: unknown) => {
      if (!(err instanceof DamagedGameError)) throw err;

      if (!this.#loggedAsDamaged.has(gameId))
        this.#log.error({ err, gameId }, "a game is damaged; cancel it");
      this.#loggedAsDamaged.set(gameId, true, { noUpdateTTL: true });
      return "damaged";
    });
  }

  /** Like `find`, but treats a damaged game as missing. */
  async findIntact(gameId: string): Promise<Game | undefined> {
    const game = await this.inspect(gameId);
    return game === "damaged" ? undefined : game;
  }

  /** For each game that has been archived, the winners whom it has paid. It opens no room. */
  readArchivedPayments(gameIds: readonly string[]): Promise<(string[] | undefined)[]> {
    return this.#host.gameLog.readArchivedPayments(gameIds);
  }

  /** The move that an accepted roll made. A repeated roll makes no new event, so its move is read from the log. */
  async moveOf({ game, events }: Decision, playerId: string, moveNumber: number): Promise<Moved> {
    return movesIn(events)[0] ?? this.#host.gameLog.findMove(game, playerId, moveNumber);
  }

  /** The most that a started game can pay to its present players. It gives away their future dice, so never show it. */
  async mostPayableCents(game: Game): Promise<number> {
    const { id } = game.setup;
    const loaded = this.#rooms.get(id)?.loaded ?? this.#cache.peek(id) ?? (await this.#host.gameLog.load(id));
    return loaded ? mostPayableCents(game, loaded.dice) : 0;
  }

  /** Sends the events after a sequence, and then each new one. Returns a function that stops it. */
  follow(game: Game, afterSequence: number, follower: Follower): () => void {
    const isLive = !isClosed(game);
    if (isLive && this.#outage) throw this.#outage;

    const feed = new Feed(follower, this.#host.gameLog, game, afterSequence);
    const stop = isLive ? this.#room(game.setup.id).addFeed(feed) : () => {};
    feed.advance(game, []);
    return stop;
  }

  /** Resolves when the rooms next commit. A Redis command that is sent at that moment shares their write. */
  nextCommit(): Promise<void> {
    return new Promise((resolve) => this.#schedule(resolve));
  }

  /** Frees the slots of parked rolls whose senders have gone. */
  dropCancelled(gameId: string): void {
    this.#rooms.get(gameId)?.dropCancelled();
  }

  /** Removes a player's name from a stored game. Returns whether it had the name. */
  eraseName(gameId: string, playerId: string): Promise<boolean> {
    return this.#host.gameLog.rename(gameId, playerId, ERASED_NAME);
  }

  delete(gameId: string): Promise<void> {
    return this.#host.gameLog.delete(gameId);
  }

  /**
   * Takes a damaged game out of use. It then counts as missing, so its timers and list entries are removed in the usual
   * way.
   */
  async setAside(gameId: string): Promise<void> {
    await this.#host.gameLog.setAside(gameId);
    this.#log.warn({ gameId }, "a damaged game has been set aside");
  }

  /** Given an error, it ends all feeds and parked rolls, and refuses new ones. Given undefined, it accepts them again. */
  setOutage(outage: RpcError | undefined): void {
    this.#outage = outage;
    if (!outage) return;

    for (const room of this.#rooms.values()) room.interrupt(outage);
  }

  close(): void {
    clearInterval(this.#pollTimer);
    this.#archiver.close();
  }

  #pollShare(): void {
    const turn = this.#pollTurn++ % POLL_SHARES;
    if (turn === 0) {
      this.#unpolled = [...this.#rooms.values()];
      this.#cache.purgeStale();
    }

    const count = Math.ceil(this.#unpolled.length / (POLL_SHARES - turn));
    for (const room of this.#unpolled.splice(0, count)) room.poll();
  }

  #room(gameId: string): Room {
    let room = this.#rooms.get(gameId);
    if (!room) {
      room = new Room(gameId, this.#cache.peek(gameId), this.#host);
      this.#cache.delete(gameId);
      this.#rooms.set(gameId, room);
    }
    return room;
  }

  /** Caches the room's game, to save loading it again. Closed games are seldom read again, so they aren't cached. */
  #closeRoom({ gameId, loaded }: Room): void {
    this.#rooms.delete(gameId);
    if (loaded && !isClosed(loaded.game)) this.#cache.set(gameId, loaded);
  }

  /** All rooms work in one callback, so that their commits share a write to Redis. */
  #schedule(work: () => void): void {
    if (this.#scheduled.push(work) > 1) return;

    this.#pace(() => {
      for (const each of this.#scheduled.splice(0)) each();
    });
  }
}

export function isNotFound(error: unknown): boolean {
  return error instanceof RpcError && error.reason === "GAME_NOT_FOUND";
}

/** Returns the game after a command, or throws the rules' refusal. */
export function accepted({ game, refusal }: Decision): Game {
  if (refusal) throw new RpcError(refusal.reason, refusal.message, { metadata: refusal.metadata });
  return game;
}
