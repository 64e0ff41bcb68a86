import { createHistogram, type RecordableHistogram } from "node:perf_hooks";
import type { ClientOptions } from "../remote/server.js";
import type { TokenSource } from "./token-source.js";

export interface LoadOptions extends ClientOptions {
  readonly games?: number;
  readonly seconds?: number;
  readonly concurrency: number;
  readonly players: number;
  readonly thinkMs: number;
  readonly unary?: boolean;
  readonly socket?: string;
  readonly payPrizes?: boolean;
  readonly guests?: boolean;
}

/** What the workers of one run share. */
export interface Run {
  readonly options: LoadOptions;
  readonly tokens: TokenSource;
  readonly stats: Stats;
  /** Aborts when play is to stop. */
  readonly signal: AbortSignal;
}

/** All that a run has counted so far. */
interface Stats {
  readonly startMs: number;
  readonly startCpu: NodeJS.CpuUsage;
  readonly games: { started: number; finished: number; failed: number };
  /** From each roll until its player receives the move. Its count is the number of moves. */
  readonly latencyUs: RecordableHistogram;
  /** By reason, with the first message as an example. */
  readonly errors: Map<string, { count: number; message: string }>;
  /** Streams that broke. They resume by themselves, so they are no error. */
  lostStreams: number;
}

/** A failure that no call reports, such as a game that has gone silent. */
export class GameFailure extends Error {
  readonly reason: string;
  readonly detail: string;

  constructor(reason: string, detail: string) {
    super(`${reason}: ${detail}`);
    this.reason = reason;
    this.detail = detail;
  }
}

export function startStats(): Stats {
  return {
    startMs: performance.now(),
    startCpu: process.cpuUsage(),
    games: { started: 0, finished: 0, failed: 0 },
    latencyUs: createHistogram(),
    errors: new Map(),
    lostStreams: 0,
  };
}

export function countMove({ latencyUs }: Stats, latencyMs: number): void {
  latencyUs.record(Math.max(1, Math.round(latencyMs * 1000)));
}

export function countError({ errors }: Stats, reason: string, message: string): void {
  const entry = errors.get(reason) ?? { count: 0, message };
  entry.count++;
  errors.set(reason, entry);
}
