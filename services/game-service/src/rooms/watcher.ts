import { eventToProto, proto } from "@ladders/contracts";
import type { Game, GameEvent } from "@ladders/rules";

/** The committed state of a game, and the events that have just led to it. After a load, those are unknown. */
export class Update {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  #encoded: Uint8Array | undefined;

  constructor(game: Game, events: readonly GameEvent[]) {
    this.game = game;
    this.events = events;
  }

  /** The events as a message of WatchGame or Play, encoded once for all the game's streams. */
  get encoded(): Uint8Array {
    this.#encoded ??= proto.WatchGameResponse.encode({ events: this.events.map(eventToProto) }).finish();
    return this.#encoded;
  }
}

export interface Watcher {
  advance(update: Update): void;
  fail(error: unknown): void;
}
