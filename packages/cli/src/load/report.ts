import { plural, printable } from "../text.js";
import type { Run } from "./run.js";

const BUSY_SHARE = 0.9;

const ADVICE: Readonly<Record<string, string>> = {
  RATE_LIMITED:
    "RATE_LIMITED is a quota for each caller, not the server's capacity. Set LADDERS_TOKEN_SECRET so that\n" +
    "tokens are minted here, or run the server with LADDERS_RATE_LIMITS=off.",
  NOT_ALLOWED: "If the server takes no guests, set LADDERS_TOKEN_SECRET so that tokens are minted here.",
  TOO_MANY_GAMES: "Every game is stored until it expires. Raise the server's LADDERS_MAX_STORED_GAMES.",
};

export type LoadReport = ReturnType<typeof reportSoFar>;

/** A run's figures at this moment. This is what `--json` prints. */
export function reportSoFar({ options, tokens, stats }: Run) {
  const { games, latencyUs, errors, lostStreams } = stats;
  const seconds = (performance.now() - stats.startMs) / 1000;
  const { user, system } = process.cpuUsage(stats.startCpu);
  const moves = latencyUs.count;
  const percentileMs = (percent: number) => (moves > 0 ? latencyUs.percentile(percent) / 1000 : null);

  return {
    tokens: tokens.kind,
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

export function formatReport(report: LoadReport): string {
  const { seconds, moves, movesPerSecond, games, lostStreams, errors, generatorCpuSeconds } = report;
  const cpuShare = generatorCpuSeconds / seconds;
  const cpuWarning = cpuShare > BUSY_SHARE ? ", so it may be the limit: run several" : "";

  const sections = {
    Moves: [`${moves} in ${seconds.toFixed(1)} s, ${Math.round(movesPerSecond)} a second`],
    Games: [`${games.finished} finished, ${games.failed} failed, ${games.unfinished} stopped early`],
    Latency: latencyLines(report),
    Streams: lostStreams > 0 ? [`${lostStreams} lost`] : [],
    CPU: [`this command used ${Math.round(cpuShare * 100)}% of a core${cpuWarning}`],
    Errors: errors.length > 0 ? errors.map(errorLine) : ["none"],
  };
  return Object.entries(sections)
    .flatMap(([title, lines]) => lines.map((line, index) => (index === 0 ? title : "").padEnd(9) + line))
    .join("\n");
}

export function formatProgress(report: LoadReport, before: Pick<LoadReport, "moves" | "seconds">): string {
  const rate = (report.moves - before.moves) / (report.seconds - before.seconds);
  const errorCount = report.errors.reduce((sum, { count }) => sum + count, 0);
  const finished = plural(report.games.finished, "game");
  return `${Math.round(report.seconds)} s: ${Math.round(rate)} moves/s, ${finished} finished, ${plural(errorCount, "error")}`;
}

/** What to do about the errors that a load test brings on itself. */
export function adviceOn({ errors }: LoadReport): string[] {
  return errors.flatMap(({ reason }) => ADVICE[reason] ?? []);
}

function latencyLines({ moves, latencyMs, latencyIncludesBarrier }: LoadReport): string[] {
  if (moves === 0) return [];

  const percentiles = Object.entries(latencyMs).map(([name, value]) => `${name} ${value?.toFixed(1)} ms`);
  const caveat = latencyIncludesBarrier ? ", with the wait for other players (--think-ms leaves it out)" : "";
  return [percentiles.join(", "), `from a roll to its move${caveat}`];
}

function errorLine({ reason, count, message }: LoadReport["errors"][number]): string {
  return `${count} ${reason}: ${printable(message)}`;
}
