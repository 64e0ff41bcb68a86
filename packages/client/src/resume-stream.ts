import { DEFAULT_KEEP_ALIVE_MS, type proto } from "@ladders/contracts";
import type { CallOptions } from "nice-grpc-common";
import { AbortScope } from "./abort-scope.js";
import { LaddersError } from "./ladders-error.js";
import { backOff } from "./retry.js";

/** Two keep-alives, and time for the second to arrive. */
const KEEP_ALIVES_UNTIL_LOST = 2.25;

export interface StreamOptions {
  /** Ends the stream by throwing the signal's reason. Without it, a lost server is waited for without limit. */
  readonly signal?: AbortSignal | undefined;
  /** Told when the stream has connected, and when it has lost the server. */
  readonly onConnection?: ((connected: boolean) => void) | undefined;
}

type Open<Batch> = (afterSequence: number, options: CallOptions) => AsyncIterable<Batch>;

/** Yields a game's batches to its last event. A broken stream is opened again, after the last event seen. */
export async function* resumeStream<Batch extends { events: proto.GameEvent[] }>(
  open: Open<Batch>,
  afterSequence: number,
  { signal, onConnection }: StreamOptions,
  keepAliveMs = DEFAULT_KEEP_ALIVE_MS,
): AsyncGenerator<Batch, void> {
  const silenceLimitMs = KEEP_ALIVES_UNTIL_LOST * keepAliveMs;
  let sequence = afterSequence;
  let failures = 0;
  let isConnected: boolean | undefined;

  const setConnected = (connected: boolean) => {
    if (connected !== isConnected) onConnection?.(connected);
    isConnected = connected;
  };

  while (true) {
    const attempt = new AbortScope(signal);
    try {
      attempt.abortAfter(silenceLimitMs);
      const onHeader = () => attempt.guard(() => setConnected(true));

      for await (const batch of open(sequence, { signal: attempt.signal, onHeader })) {
        attempt.abortAfter(silenceLimitMs);
        failures = 0;
        sequence = batch.events.at(-1)?.sequence ?? sequence;
        yield batch;
      }
      return;
    } catch (error) {
      attempt.throwIfCancelled();
      if (!attempt.timedOut && !isResumable(error)) throw error;
    } finally {
      attempt.dispose();
    }

    setConnected(false);
    await backOff(failures++, signal);
  }
}

function isResumable(error: unknown): boolean {
  return (
    error instanceof LaddersError && (error.reason === "UNAVAILABLE" || error.reason === "READER_TOO_SLOW")
  );
}
