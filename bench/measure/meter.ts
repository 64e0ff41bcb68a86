import { readFileSync } from "node:fs";

// Linux reports CPU time in hundredths of a second, whatever its kernel's own tick.
const TICK_US = 10_000;

export interface Figures {
  readonly serverCpuUsPerVisit?: number;
  readonly redisCpuUsPerVisit?: number;
  readonly visitsPerSecond?: number;
  readonly movesPerVisit?: number;
  readonly movesPerSecond?: number;
  /** User and system time of all server processes, Redis included. */
  readonly serverCpuUsPerMove?: number;
  readonly redisCpuUsPerMove?: number;
  /** Not counted in the above: it belongs on another machine. */
  readonly replicaCpuUsPerMove?: number;
  readonly clientCpuUsPerMove?: number;
  /** From a roll to its player's hearing of the move. */
  readonly p50Ms?: number;
  readonly p99Ms?: number;
  readonly bytesPerGame?: number;
  readonly bytesPerGameWithoutLedger?: number;
  readonly largestGameBytes?: number;
  readonly movesPerGame?: number;
  readonly boardsPerSecond?: number;
  readonly ledgerGamesPerSecond?: number;
  readonly indexedTimersPerSecond?: number;
  readonly firedTimersPerSecond?: number;
  readonly seatedAtOnce?: number;
  readonly seatedOnRetry?: number;
  readonly neverSeated?: number;
  readonly busyAnswers?: number;
  readonly rushSeconds?: number;
  readonly runningGames?: number;
  readonly paidDollars?: number;
  readonly smallReportCpuUs?: number;
  readonly largeReportCpuUs?: number;
  readonly smallPlayCpuUs?: number;
  readonly largePlayCpuUs?: number;
  readonly playRatio?: number;
  readonly smallReadCpuUs?: number;
  readonly largeReadCpuUs?: number;
  readonly reportRatio?: number;
  readonly ledgerEntries?: number;
  readonly campaignsCpuUs?: number;
  readonly campaignsRatio?: number;
  readonly customerCpuUs?: number;
  readonly customerRatio?: number;
  readonly moneyCpuUs?: number;
  readonly moneyRatio?: number;
  readonly auditLogCpuUs?: number;
  readonly auditLogRatio?: number;
}

export interface ServerProcesses {
  /** All but Redis. */
  readonly serverPids: readonly number[];
  readonly redisPid: number | undefined;
  readonly replicaPid?: number | undefined;
}

interface Reading {
  readonly seconds: number;
  readonly serverCpuUs: number;
  readonly redisCpuUs: number | undefined;
  readonly replicaCpuUs: number | undefined;
}

/** Returns how to read what the servers have used since now. */
export function startMeter({ serverPids, redisPid, replicaPid }: ServerProcesses): () => Reading {
  const redisPids = redisPid ? [redisPid] : [];
  const allPids = [...serverPids, ...redisPids];
  const start = { timeMs: performance.now(), all: cpuUs(allPids), redis: cpuUs(redisPids) };
  const replicaStart = replicaPid ? cpuUs([replicaPid]) : 0;

  return () => ({
    seconds: (performance.now() - start.timeMs) / 1000,
    serverCpuUs: cpuUs(allPids) - start.all,
    redisCpuUs: redisPid ? cpuUs(redisPids) - start.redis : undefined,
    replicaCpuUs: replicaPid ? cpuUs([replicaPid]) - replicaStart : undefined,
  });
}

/** The mean costs of two kinds of work. They go A B, B A, A B, so that a drift in the machine's speed favours neither. */
export async function compareInTurns(
  { warmUp, measured }: { readonly warmUp: number; readonly measured: number },
  first: () => Promise<number>,
  second: () => Promise<number>,
): Promise<[number, number]> {
  const a = { measure: first, total: 0 };
  const b = { measure: second, total: 0 };

  for (let turn = 0; turn < warmUp + measured; turn++) {
    for (const side of turn % 2 === 0 ? [a, b] : [b, a]) {
      const cost = await side.measure();
      if (turn >= warmUp) side.total += cost;
    }
  }
  return [a.total / measured, b.total / measured];
}

export function rates(totals: Reading & { moves: number; clientCpuUs: number }): Figures {
  const { moves, seconds, serverCpuUs, redisCpuUs, replicaCpuUs, clientCpuUs } = totals;
  if (moves === 0) throw new Error("no move was made");

  return {
    movesPerSecond: moves / seconds,
    serverCpuUsPerMove: serverCpuUs / moves,
    redisCpuUsPerMove: redisCpuUs === undefined ? undefined : redisCpuUs / moves,
    replicaCpuUsPerMove: replicaCpuUs === undefined ? undefined : replicaCpuUs / moves,
    clientCpuUsPerMove: clientCpuUs / moves,
  };
}

/** Counts every thread, and the children that have ended, such as a rewrite of Redis's append-only file. */
function cpuUs(pids: readonly number[]): number {
  const ticks = pids.flatMap((pid) => {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fieldsAfterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    // utime, stime, cutime and cstime.
    return fieldsAfterName.slice(11, 15).map(Number);
  });
  return TICK_US * ticks.reduce((sum, count) => sum + count, 0);
}
