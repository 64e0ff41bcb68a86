import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { type HeardMove, PLAYERS_PER_GAME } from "../work.js";
import { parkingGame } from "./lockstep.js";

class BroadcastRoom extends Room {
  override maxClients = PLAYERS_PER_GAME;
  // Moves travel as messages, so there is no state to patch on a timer.
  override patchRate = 0;
  readonly #roll = parkingGame((move) => this.announce(move));

  override onCreate(): void {
    this.onMessage("roll", (client: Client, moveNumber: number) => {
      if (!this.#roll(this.clients.indexOf(client), moveNumber)) client.error(400, "wrong move number");
    });
  }

  protected announce(move: HeardMove): void {
    this.broadcast("moves", [move]);
  }
}

/** Sends all the moves of one event-loop tick together. */
class BatchedRoom extends BroadcastRoom {
  readonly #unsent: HeardMove[] = [];

  protected override announce(move: HeardMove): void {
    if (this.#unsent.length === 0) setImmediate(() => this.broadcast("moves", this.#unsent.splice(0)));
    this.#unsent.push(move);
  }
}

/** All the rooms' writes of one tick leave together, and so share a sync. */
const redis = new Redis({ path: process.argv[3] ?? "", enableAutoPipelining: true, lazyConnect: true });

/** Stores moves before it tells of them. Those of one tick, or of the time that the last write took, are one write and one broadcast. */
class DurableRoom extends BroadcastRoom {
  readonly #unstored: HeardMove[] = [];
  #isStoring = false;

  protected override announce(move: HeardMove): void {
    this.#unstored.push(move);
    if (this.#isStoring) return;

    this.#isStoring = true;
    setImmediate(() => this.#store());
  }

  async #store(): Promise<void> {
    while (this.#unstored.length > 0) {
      const moves = this.#unstored.splice(0);
      await redis.rpush(`moves:${this.roomId}`, ...moves.map((move) => JSON.stringify(move)));
      this.broadcast("moves", moves);
    }
    this.#isStoring = false;
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("broadcast", BroadcastRoom);
server.define("batched", BatchedRoom);
server.define("durable", DurableRoom);

await server.listen(0, "127.0.0.1");
console.log(JSON.stringify({ game: `127.0.0.1:${(http.address() as AddressInfo).port}` }));
