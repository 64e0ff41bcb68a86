import type { Game } from "@ladders/rules";
import type { Scheduler, Timer } from "@ladders/service-kit/scheduler";
import type { Games } from "../games/games.js";
import type { Heartbeat } from "../games/heartbeat.js";
import type { Kind } from "../indexes/timers.js";
import type { Seating } from "./seating.js";

interface SeatLeasesOptions {
  readonly scheduler: Scheduler<Kind>;
  readonly time: Heartbeat;
  readonly games: Games;
  readonly seating: Seating;
}

/**
 * Frees a seat in a quick lobby when its player stops renewing its lease. A lease is only a timer, so the game's log
 * shows an ordinary leave. If a renewal comes just too late, the player's next one seats them again.
 */
export class SeatLeases {
  readonly #options: SeatLeasesOptions;

  constructor(options: SeatLeasesOptions) {
    this.#options = options;
  }

  /** Replaces the lease of a seat. With no duration, the seat is kept for good. */
  async set(game: Game, playerId: string, leaseMs: number | undefined): Promise<void> {
    if (!isLobby(game)) return;

    const { scheduler, time } = this.#options;
    const lease = { kind: "lease", id: `${game.setup.id} ${playerId}` } as const;
    if (leaseMs === undefined) return scheduler.cancel(lease);

    const timer = { ...lease, dueAt: time.now() + leaseMs };
    await scheduler.add([timer]);
    scheduler.arm(timer);
  }

  async fire({ id }: Timer<Kind>): Promise<undefined> {
    const { games, seating } = this.#options;
    const [gameId = ""] = id.split(" ", 1);
    const playerId = id.slice(gameId.length + 1);

    if (isLobby(await games.findIntact(gameId)))
      await seating.vacate(gameId, { type: "leave", playerId }, { onlyIf: isLobby });
  }
}

function isLobby(game: Game | undefined): boolean {
  return game?.status === "lobby";
}
