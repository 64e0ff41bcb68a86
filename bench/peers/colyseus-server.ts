import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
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

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("broadcast", BroadcastRoom);
server.define("batched", BatchedRoom);

await server.listen(0, "127.0.0.1");
console.log(JSON.stringify({ game: `127.0.0.1:${(http.address() as AddressInfo).port}` }));
