import { type Game, type GameEvent, seatOf } from "@ladders/rules";
import { Counter, Gauge, Histogram } from "prom-client";

const moves = new Counter({ name: "ladders_moves_total", help: "Moves that this replica stored" });

const evictions = new Counter({
  name: "ladders_evictions_total",
  help: "Evictions that this replica stored",
});

export const commitConflicts = new Counter({
  name: "ladders_commit_conflicts_total",
  help: "Commits that were decided again because another replica had moved the game on",
});

const timerLateness = new Histogram({
  name: "ladders_timer_lateness_seconds",
  help: "How long after its deadline each eviction was stored",
  buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 60],
});

export const sweptTimers = new Counter({
  name: "ladders_swept_alarms_total",
  help: "Timers that the sweep found overdue, and gave a job if they had none",
});

const liveGames = new Gauge({
  name: "ladders_live_games",
  help: "Lobbies and running games, on all replicas",
});

const unpaidGames = new Gauge({
  name: "ladders_unpaid_games",
  help: "Finished games whose winners have yet to be paid, on all replicas",
});

const oldestUnpaid = new Gauge({
  name: "ladders_oldest_unpaid_game_seconds",
  help: "How long the oldest unpaid game has been owed its prizes, on all replicas; 0 if there is none",
});

const storedGames = new Gauge({
  name: "ladders_stored_games",
  help: "Games in Redis, on all replicas",
});

export const storedGamesLimit = new Gauge({
  name: "ladders_stored_games_limit",
  help: "How many games Redis may hold, as this replica was told",
});

export const openStreams = new Gauge({
  name: "ladders_open_streams",
  help: "WatchGame and Play streams on this replica",
});

export function reportGameCounts({
  live,
  unpaid,
  stored,
}: Record<"live" | "unpaid" | "stored", number>): void {
  liveGames.set(live);
  unpaidGames.set(unpaid);
  storedGames.set(stored);
}

export function reportOldestUnpaid(game: Game | undefined, now: number): void {
  oldestUnpaid.set(game ? Math.max(0, now - game.updatedAt) / 1000 : 0);
}

export function countCommit(before: Game, events: readonly GameEvent[]): void {
  let moveCount = 0;

  for (const { fact, time } of events) {
    if (fact.type === "moved") moveCount++;
    if (fact.type !== "playerEvicted") continue;

    evictions.inc();
    timerLateness.observe((time - (seatOf(before, fact.playerId)?.deadline ?? time)) / 1000);
  }
  moves.inc(moveCount);
}
