import type { Run } from "./run.js";

export type LoadReport = ReturnType<typeof reportSoFar>;

/** A run's figures at this moment. This is what `--json` prints. */
export function reportSoFar({ options, identities, tally }: Run) {
  const { games, latencyUs, errors, lostStreams } = tally;
  const seconds = (performance.now() - tally.startMs) / 1000;
  const { user, system } = process.cpuUsage(tally.startCpu);
  const moves = latencyUs.count;
  const percentileMs = (percent: number) => (moves > 0 ? latencyUs.percentile(percent) / 1000 : null);

  return {
    tokens: identities.kind,
    seconds: thousandths(seconds),
    moves,
    movesPerSecond: thousandths(moves / seconds),
    games: {
      finished: games.finished,
      failed: games.failed,
      unfinished: games.started - games.finished - games.failed,
    },
    latencyMs: {
      p50: percentileMs(50),
      p90: percentileMs(90),
      p99: percentileMs(99),
      max: percentileMs(100),
    },
    // An eager player's roll is sent ahead, and waits on the server for the other players.
    latencyIncludesBarrier: options.thinkMs === 0,
    lostStreams,
    errors: [...errors].map(([reason, entry]) => ({ reason, ...entry })).sort((a, b) => b.count - a.count),
    generatorCpuSeconds: thousandths((user + system) / 1e6),
  };
}

function thousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}
