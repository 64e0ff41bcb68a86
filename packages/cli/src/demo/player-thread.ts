import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { ConnectOptions, LaddersClient } from "@ladders/client";

/** The moves that a player is to try. */
export interface MoveRange {
  readonly gameId: string;
  readonly firstMove: number;
  readonly lastMove: number;
}

export class PlayerThread {
  /** Calls as this player, on the main thread's connection. */
  readonly client: LaddersClient;
  readonly ready: Promise<unknown>;
  readonly #worker: Worker;

  constructor(client: LaddersClient, server: ConnectOptions) {
    const workerData: ConnectOptions = { ...server, token: client.token };
    this.client = client;
    this.#worker = new Worker(new URL("./player-worker.js", import.meta.url), { workerData });
    this.ready = once(this.#worker, "message");
  }

  /** Resolves when the player has made these moves, or is out of the game. */
  async roll(gameId: string, firstMove: number, lastMove = Number.POSITIVE_INFINITY): Promise<void> {
    this.#worker.postMessage({ gameId, firstMove, lastMove } satisfies MoveRange);
    await once(this.#worker, "message");
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}
