import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type HeardMove, PLAYERS_PER_GAME } from "../work.js";
import { isNextMove, isOver, makeMove, mayRoll, newGame } from "./lockstep.js";

/** Like Ladders it keeps an early roll until the barrier opens, which saves its players a round trip. */
class BroadcastRoom extends Room {
  override maxClients = PLAYERS_PER_GAME;
  // Moves travel as messages, so there is no state to patch on a timer.
  override patchRate = 0;
  readonly #game = newGame();
  readonly #parkedSeats = new Set<number>();

  override onCreate(): void {
    this.onMessage("roll", (client: Client, moveNumber: number) => {
      const seat = this.clients.indexOf(client);
      if (!isNextMove(this.#game, seat, moveNumber)) return client.error(400, "wrong move number");

      this.#parkedSeats.add(seat);
      this.#playParkedRolls();
    });
  }

  protected announce(move: HeardMove): void {
    this.broadcast("moves", [move]);
  }

  #playParkedRolls(): void {
    for (const seat of this.#parkedSeats) {
      if (isOver(this.#game) || !mayRoll(this.#game, seat)) continue;

      this.#parkedSeats.delete(seat);
      this.announce(makeMove(this.#game, seat, 1 + Math.floor(Math.random() * 6)));
      // This move may have opened the barrier for a seat that was passed over.
      this.#playParkedRolls();
    }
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
