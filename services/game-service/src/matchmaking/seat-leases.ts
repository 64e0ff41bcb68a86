import type { Game } from "@ladders/rules";
import type { RedisConnection } from "@ladders/service-kit";
import type { Games } from "../games/games.js";
import { keys } from "../keys.js";
import type { RedisTime } from "../redis-time.js";
import type { Seating } from "../seating.js";
import type { SortedSets } from "../sorted-sets.js";

interface SeatLeasesOptions {
  readonly redis: RedisConnection;
  readonly sets: SortedSets;
  readonly time: RedisTime;
  readonly games: Games;
  readonly seating: Seating;
}

/**
 * Gives up the seats in quick lobbies whose players have stopped renewing them. A lease is no part of its game: the log
 * only gets an ordinary leave. If a renewal comes just too late, the next one seats the player again.
 */
export class SeatLeases {
  readonly #options: SeatLeasesOptions;

  constructor(options: SeatLeasesOptions) {
    this.#options = options;
  }

  /** Replaces the lease of a seat. With no duration, the seat is kept for good. */
  async set(game: Game, playerId: string, leaseMs: number | undefined): Promise<void> {
    if (game.status !== "lobby") return;

    const { sets, time } = this.#options;
    const lease = { key: keys.seatLeases, member: `${game.setup.id} ${playerId}` };
    if (leaseMs === undefined) sets.removeLater([lease]);
    else await sets.add([{ ...lease, score: time.now() + leaseMs }]);
  }

  /** Every replica may do this at once. A lease is removed after its seat, so a crash leaves it for the next sweep. */
  async sweep(): Promise<void> {
    const { redis, time } = this.#options;
    const now = time.now();
    const lapsed = await redis.run((client) => client.zrangebyscore(keys.seatLeases, "-inf", now));
    if (lapsed.length === 0) return;

    await Promise.all(lapsed.map((member) => this.#vacate(member)));
    // By score, which spares a lease that has been renewed meanwhile.
    await redis.run((client) => client.zremrangebyscore(keys.seatLeases, "-inf", now));
  }

  async #vacate(member: string): Promise<void> {
    const { games, seating } = this.#options;
    const [gameId = ""] = member.split(" ", 1);
    const playerId = member.slice(gameId.length + 1);

    if (isLobby(await games.findIntact(gameId)))
      await seating.vacate(gameId, { type: "leave", playerId }, { onlyIf: isLobby });
  }
}

function isLobby(game: Game | undefined): boolean {
  return game?.status === "lobby";
}
