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

/** A game may have ended on another replica, and then nothing else would free its state here. */
const CACHE_LIFETIME_MS = 30_000;
const POLL_MS = 2500;

/** Rooms are polled a share at a time, since all at once would hold up the moves that come just then. */
const POLL_SHARES = 25;
const DAMAGE_LOG_INTERVAL_MS = 10 * 60_000;

/** The more games are being played, the longer their commits wait for each other, to share a write and a sync. */
const COMMIT_GAP_MS = { perRoom: 0.25, most: 10 };

/** The way to every game. A game has a room while something is going on in it here, and at most a cached state otherwise. */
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
   * Stores a new game, unless `isWanted` says no just before the commit. If a racing call has created a game with this
   * id, returns that.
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
    // A stream's rolls arrive outside its call's async context.
    const span = sender?.span ?? currentSpan();
    return new Promise((resolve, reject) =>
      this.#room(gameId).submit({ command, sender, wait, onlyIf, span, resolve, reject }),
    );
  }

  /** The game as it is now, with what was due applied. */
  async read(gameId: string): Promise<Game> {
    return (await this.submit(gameId, { type: "tick" })).game;
  }

  /** For a follower, who catches up anyway: this replica's copy will do, if it has got as far as the sequence. */
  async readAtLeast(gameId: string, sequence: number): Promise<Game> {
    const game = (this.#rooms.get(gameId)?.loaded ?? this.#cache.peek(gameId))?.game;
    return game && sequence > 0 && game.sequence >= sequence ? game : this.read(gameId);
  }

  /** Like `read`, where a missing game is no error. */
  find(gameId: string): Promise<Game | undefined> {
    return this.read(gameId).catch((error: unknown) => {
      if (isNotFound(error)) return undefined;
      throw error;
    });
  }

  /** Like `find`, where a damaged game is logged and is no error either. */
  inspect(gameId: string): Promise<Game | "damaged" | undefined> {
    return this.find(gameId).catch((err: unknown) => {
      if (!(err instanceof DamagedGameError)) throw err;

      if (!this.#loggedAsDamaged.has(gameId))
        this.#log.error({ err, gameId }, "a game is damaged; cancel it");
      this.#loggedAsDamaged.set(gameId, true, { noUpdateTTL: true });
      return "damaged";
    });
  }

  /** For a caller who can do with another game. */
  async findIntact(gameId: string): Promise<Game | undefined> {
    const game = await this.inspect(gameId);
    return game === "damaged" ? undefined : game;
  }

  /** For each game that has been archived, the winners whom it has paid. It opens no room. */
  readArchivedPayments(gameIds: readonly string[]): Promise<(string[] | undefined)[]> {
    return this.#host.gameLog.readArchivedPayments(gameIds);
  }

  /** The move of a roll that was accepted. A repeated roll makes no event, and gets the move that the log has. */
  async moveOf({ game, events }: Decision, playerId: string, moveNumber: number): Promise<Moved> {
    return movesIn(events)[0] ?? this.#host.gameLog.findMove(game, playerId, moveNumber);
  }

  /** The most that a started game can pay to its present players. It tells of their dice, so show it to nobody. */
  async mostPayableCents(game: Game): Promise<number> {
    const { id } = game.setup;
    const loaded = this.#rooms.get(id)?.loaded ?? this.#cache.peek(id) ?? (await this.#host.gameLog.load(id));
    return loaded ? mostPayableCents(game, loaded.dice) : 0;
  }

  /** Sends the events after a sequence, and then each new one. Returns how to stop. */
  follow(game: Game, afterSequence: number, follower: Follower): () => void {
    const isLive = !isClosed(game);
    if (isLive && this.#outage) throw this.#outage;

    const feed = new Feed(follower, this.#host.gameLog, game, afterSequence);
    const stop = isLive ? this.#room(game.setup.id).addFeed(feed) : () => {};
    feed.advance(game, []);
    return stop;
  }

  /** Resolves as the rooms next commit. A command that is sent to Redis then shares their write. */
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

  /** Takes a damaged game out of use. Its timers and list entries then go as those of any missing game do. */
  async setAside(gameId: string): Promise<void> {
    await this.#host.gameLog.setAside(gameId);
    this.#log.warn({ gameId }, "a damaged game has been set aside");
  }

  /** With an error, ends all feeds and parked rolls and takes no new ones. Without, takes them again. */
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

  /** Keeps the room's state, which saves loading it. Closed games are seldom asked for again. */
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

/** The game after a command, unless the rules refused it. */
export function accepted({ game, refusal }: Decision): Game {
  if (refusal) throw new RpcError(refusal.reason, refusal.message, { metadata: refusal.metadata });
  return game;
}
