import { type CallOptions, type Metadata, Status } from "nice-grpc-common";
import { backOff } from "./backoff.js";
import { callMetadata } from "./call-metadata.js";
import type { CallPlan } from "./call-policy.js";
import { LaddersError, toLaddersError, wasNeverSent } from "./ladders-error.js";
import type { OpenCalls } from "./open-calls.js";
import type { Replica, Replicas } from "./replica.js";

const ATTEMPT_TIMEOUT_MS = 5000;

/** What every call takes, beside `signal`. */
export interface LaddersCallOptions {
  /** The deadline of a unary call with all its retries. Default: the client's, and none for a roll that waits. */
  readonly timeoutMs?: number;
  /** Whether to try again after a lost connection, where that is safe. Default true. */
  readonly retry?: boolean;
  /** Sent as `x-request-id`, and shown in the log of every service that the call reaches. */
  readonly requestId?: string;
}

type Options = CallOptions & LaddersCallOptions;

export interface Route {
  readonly replicas: Replicas;
  readonly method: string;
  readonly token: string | undefined;
  readonly timeoutMs: number;
  readonly openCalls: OpenCalls;
}

/** Makes a unary call, moving on to the next replica for as long as that is safe and there is time. */
export async function callUnary(route: Route, plan: CallPlan, options: Options): Promise<unknown> {
  const { retry = true, timeoutMs = plan.isOpenEnded ? Number.POSITIVE_INFINITY : route.timeoutMs } = options;
  const giveUpAt = performance.now() + timeoutMs;
  const attemptTimeoutMs = retry && plan.canRepeat && !plan.isSlow ? ATTEMPT_TIMEOUT_MS : timeoutMs;
  const metadata = callMetadata(route.token, options);

  for (let failures = 0; ; failures++) {
    const attempt = route.openCalls.begin(options.signal);
    const replica = route.replicas.next();
    attempt.limitTo(Math.min(attemptTimeoutMs, giveUpAt - performance.now()));

    let error: LaddersError;
    let trailer: Metadata | undefined;
    try {
      return await replica.methods[route.method]?.(plan.request, {
        ...options,
        metadata,
        signal: attempt.signal,
        onTrailer(received) {
          trailer = received;
          options.onTrailer?.(received);
        },
      });
    } catch (cause) {
      options.signal?.throwIfAborted();
      route.openCalls.throwIfClosed();
      error = attempt.timedOut ? deadlineExceeded(replica) : toLaddersError(cause, replica.address, trailer);
    } finally {
      route.openCalls.end(attempt);
    }

    const isPassing = error.reason === "UNAVAILABLE" || attempt.timedOut;
    if (!retry || !isPassing || !(plan.canRepeat || wasNeverSent(error))) throw error;

    await backOff(failures, options.signal);
    if (performance.now() >= giveUpAt) throw error;
  }
}

/** Opens a stream on one replica. `watchGame` and `playEagerly` add the resuming. */
export async function* callStream(route: Route, request: unknown, options: Options): AsyncGenerator<unknown> {
  const metadata = callMetadata(route.token, options);
  const attempt = route.openCalls.begin(options.signal);
  const replica = route.replicas.next();
  let trailer: Metadata | undefined;

  try {
    const responses = replica.methods[route.method]?.(request, {
      ...options,
      metadata,
      signal: attempt.signal,
      onTrailer(received) {
        trailer = received;
        options.onTrailer?.(received);
      },
    });
    yield* responses as AsyncIterable<unknown>;
  } catch (cause) {
    options.signal?.throwIfAborted();
    route.openCalls.throwIfClosed();
    throw toLaddersError(cause, replica.address, trailer);
  } finally {
    // gRPC-Web would otherwise keep the connection of a stream that its reader has left.
    attempt.abort();
    route.openCalls.end(attempt);
  }
}

function deadlineExceeded({ address }: Replica): LaddersError {
  return new LaddersError("DEADLINE_EXCEEDED", Status.DEADLINE_EXCEEDED, `${address} didn't answer in time`);
}
