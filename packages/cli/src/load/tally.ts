import { createHistogram, type RecordableHistogram } from "node:perf_hooks";

/** All that a run has counted so far. */
export interface Tally {
  readonly startMs: number;
  readonly startCpu: NodeJS.CpuUsage;
  readonly games: { started: number; finished: number; failed: number };
  /** From each roll to the same player's hearing of the move. Its count is the number of moves. */
  readonly latencyUs: RecordableHistogram;
  /** By reason, with the first message as an example. */
  readonly errors: Map<string, { count: number; message: string }>;
  /** Streams that broke. They resume by themselves, so they are no error. */
  lostStreams: number;
}

export function startTally(): Tally {
  return {
    startMs: performance.now(),
    startCpu: process.cpuUsage(),
    games: { started: 0, finished: 0, failed: 0 },
    latencyUs: createHistogram(),
    errors: new Map(),
    lostStreams: 0,
  };
}

export function countMove({ latencyUs }: Tally, latencyMs: number): void {
  latencyUs.record(Math.max(1, Math.round(latencyMs * 1000)));
}

export function countError({ errors }: Tally, reason: string, message: string): void {
  const entry = errors.get(reason) ?? { count: 0, message };
  entry.count++;
  errors.set(reason, entry);
}
