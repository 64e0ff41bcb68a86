import { type Command, type Decision, type Game, isClosed } from "@ladders/rules";
import { type Call, RpcError } from "@ladders/service-kit";
import { LRUCache } from "lru-cache";
import type { StoredGame } from "../store/game-log.js";
import type { Notices } from "../store/notices.js";
import type { Storage } from "./game-cursor.js";
import { Room, type RoomServices } from "./room.js";
import type { Watcher } from "./watcher.js";

const CACHE_BYTES = 128 * 1024 * 1024;

/** A game may have ended on another replica, and then nothing else would free its state here. */
const CACHE_LIFETIME_MS = 30_000;
const LOOK_AROUND_MS = 2500;

export interface SubmitOptions {
  readonly callerId?: string;
  readonly call?: Call;
  readonly wait?: boolean;
}

/** The way to every game. A game has a room while something is going on in it here, and at most a cached state otherwise. */
export class Rooms {
  readonly #rooms = new Map<string, Room>();
  readonly #cache = new LRUCache<string, StoredGame>({
    maxSize: CACHE_BYTES,
    ttl: CACHE_LIFETIME_MS,
    sizeCalculation: ({ weight }) => weight,
  });
  readonly #services: RoomServices;
  readonly #scheduled: (() => void)[] = [];
  readonly #timer = setInterval(() => this.#lookAround(), LOOK_AROUND_MS).unref();
  #outage: RpcError | undefined;

  constructor(storage: Storage, notices: Notices, maxTicketsPerCaller: number) {
    this.#services = {
      ...storage,
      notices,
      maxTicketsPerCaller,
      outage: () => this.#outage,
      schedule: (work) => this.#schedule(work),
      onIdle: (room) => this.#vacate(room),
    };
  }

  /** Resolves once the command's events are stored, or with the rules' refusal. */
  submit(
    gameId: string,
    command: Command,
    { callerId, call, wait = false }: SubmitOptions = {},
  ): Promise<Decision> {
    return new Promise((resolve, reject) =>
      this.#room(gameId).submit({ command, wait, callerId, call, resolve, reject }),
    );
  }

  /** The game as it is now, with what was due applied. */
  async read(gameId: string): Promise<Game> {
    return (await this.submit(gameId, { type: "tick" })).game;
  }

  /** Like `read`, where a missing game is no error. */
  find(gameId: string): Promise<Game | undefined> {
    return this.read(gameId).catch((error: unknown) => {
      if (error instanceof RpcError && error.reason === "GAME_NOT_FOUND") return undefined;
      throw error;
    });
  }

  /** Returns how to stop watching. */
  watch(gameId: string, watcher: Watcher): () => void {
    if (this.#outage) throw this.#outage;
    return this.#room(gameId).watch(watcher);
  }

  /** Frees the slots of parked rolls whose calls have ended. */
  dropCancelled(gameId: string): void {
    this.#rooms.get(gameId)?.dropCancelled();
  }

  /** Keeps a state, which saves loading it. Closed games are seldom asked for again. */
  remember(stored: StoredGame): void {
    if (!isClosed(stored.game)) this.#cache.set(stored.game.setup.id, stored);
  }

  /** With an error, ends all streams and parked rolls and takes no new ones. Without, takes them again. */
  setOutage(outage: RpcError | undefined): void {
    this.#outage = outage;
    if (outage) this.#forEach((room) => room.interrupt(outage));
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #lookAround(): void {
    this.#forEach((room) => room.lookAround());
    this.#cache.purgeStale();
  }

  #room(gameId: string): Room {
    let room = this.#rooms.get(gameId);
    if (!room) {
      room = new Room(gameId, this.#cache.peek(gameId), this.#services);
      this.#cache.delete(gameId);
      this.#rooms.set(gameId, room);
    }
    return room;
  }

  /** All rooms work in one callback, so that their commits share a write to Redis. */
  #schedule(work: () => void): void {
    if (this.#scheduled.push(work) > 1) return;

    setImmediate(() => {
      for (const each of this.#scheduled.splice(0)) each();
    });
  }

  #vacate({ gameId, stored }: Room): void {
    this.#rooms.delete(gameId);
    if (stored) this.remember(stored);
  }

  #forEach(visit: (room: Room) => void): void {
    for (const room of this.#rooms.values()) visit(room);
  }
}
