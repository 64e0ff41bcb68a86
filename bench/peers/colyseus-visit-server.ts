// A promotion on Colyseus. It checks a token, counts an entry, plays in lockstep with an idle timer, stores each move
// before it tells of it, and stores the prize. It has no budget, fair dice, board generator or recovery.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { jwtVerify } from "jose";
import { generateBoard, MAX_SEATS, STANDARD_RULES } from "../../packages/rules/src/index.js";

const TURN_MS = 120_000;
const PRIZE_CENTS = 1000;

// Its games last about as long as those on Ladders' generated boards do on average.
const { board } = generateBoard("visit-0", { tidy: true }, STANDARD_RULES);
const JUMPS = new Map([
  ...board.snakes.map(({ head, tail }) => [head, tail] as const),
  ...board.ladders.map(({ bottom, top }) => [bottom, top] as const),
]);

const redis = new Redis({ path: process.argv[2] ?? "", enableAutoPipelining: true });
const secret = Buffer.from(process.env.LADDERS_TOKEN_SECRET ?? "");
const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, [
  "verify",
]);

interface Seat {
  readonly playerId: string;
  cell: number;
  moves: number;
  hasRolled: boolean;
}

class Table extends Room {
  override maxClients = MAX_SEATS;
  override patchRate = 0;
  readonly #seats: Seat[] = [];
  readonly #unstored: object[] = [];
  #round = 0;
  #winnerIds: string[] = [];
  #isStoring = false;
  #idleTimer: { clear(): void } | undefined;

  static override async onAuth(token: string): Promise<string> {
    const playerId = String((await jwtVerify(token, key)).payload.sub);
    await redis.hincrby("entries", playerId, 1);
    return playerId;
  }

  override onCreate(): void {
    this.onMessage("roll", ({ userData: seat }: Client<Seat>) => {
      if (seat) seat.hasRolled = true;
      this.#play();
    });
  }

  override onJoin(client: Client<Seat>, _options: unknown, playerId: string): void {
    client.userData = { playerId, cell: 0, moves: 0, hasRolled: false };
    this.#seats.push(client.userData);
    this.#announce({ joinedId: playerId });
    if (this.#seats.length < MAX_SEATS) return;

    void this.lock();
    this.#nextRound();
  }

  #nextRound(): void {
    this.#round++;
    this.#idleTimer?.clear();
    this.#idleTimer = this.clock.setTimeout(() => this.disconnect(), TURN_MS);
    this.#play();
  }

  #play(): void {
    if (this.#round === 0 || this.#winnerIds.length > 0) return;

    for (const seat of this.#seats) if (seat.hasRolled && seat.moves < this.#round) this.#move(seat);
    if (this.#seats.some(({ moves }) => moves < this.#round)) return;

    this.#winnerIds = this.#seats.filter(({ cell }) => cell === board.size).map(({ playerId }) => playerId);
    if (this.#winnerIds.length === 0) this.#nextRound();
  }

  #move(seat: Seat): void {
    const die = 1 + Math.floor(Math.random() * 6);
    const landed = seat.cell + die <= board.size ? seat.cell + die : seat.cell;

    seat.cell = JUMPS.get(landed) ?? landed;
    seat.hasRolled = false;
    this.#announce({ playerId: seat.playerId, moveNumber: ++seat.moves, die, toCell: seat.cell });
  }

  #announce(event: object): void {
    this.#unstored.push(event);
    if (this.#isStoring) return;

    this.#isStoring = true;
    setImmediate(() => this.#store());
  }

  async #store(): Promise<void> {
    while (this.#unstored.length > 0) {
      const events = this.#unstored.splice(0);
      await redis.rpush(`log:${this.roomId}`, ...events.map((event) => JSON.stringify(event)));
      this.broadcast("events", events);
    }
    this.#isStoring = false;
    if (this.#winnerIds.length === 0) return;

    await Promise.all(this.#winnerIds.map((playerId) => redis.hincrby("wallets", playerId, PRIZE_CENTS)));
    this.broadcast("paid", this.#winnerIds);
    await this.disconnect();
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("table", Table);

await server.listen(0, "127.0.0.1");
console.log(JSON.stringify({ game: `127.0.0.1:${(http.address() as AddressInfo).port}` }));
