import { type CallOptions, ClientError, Metadata, Status } from "nice-grpc-common";
import { AbortScope } from "./abort-scope.js";
import { LaddersError, toLaddersError, wasNeverSent } from "./ladders-error.js";
import { backOff, planRetries } from "./retry.js";

const FIRST_ATTEMPT_TIMEOUT_MS = 5000;
const HEADER_TEXT = /^[ -~]*$/;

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

type RawMethod = (request: unknown, options: CallOptions) => unknown;

/** One address of a service, and the generated client that calls it. */
export interface Replica {
  readonly address: string;
  readonly methods: Readonly<Record<string, RawMethod>>;
}

/** A service's replicas, over gRPC or gRPC-Web. */
export interface Replicas {
  /** Where the next call should go. */
  next(): Replica;
  /** After a lost connection: the cause, if it is a refusal that no retry would get past. */
  findRefusal?(): Promise<LaddersError | undefined>;
  close(): void;
}

/** What all the calls of one caller to one method share. */
export interface Route {
  readonly replicas: Replicas;
  readonly method: string;
  readonly requestStream: boolean;
  readonly isIdempotent: boolean;
  check(request: unknown): object;
  readonly token: string | undefined;
  readonly timeoutMs: number;
  readonly openCalls: OpenCalls;
}

/** Makes a unary call, moving on to the next replica for as long as that is safe and there is time. */
export async function callUnary(route: Route, request: unknown, options: Options): Promise<unknown> {
  const plan = planRetries(route.method, route.isIdempotent, route.check(request));
  const { retry = true, timeoutMs = plan.hasNoDeadline ? Number.POSITIVE_INFINITY : route.timeoutMs } =
    options;
  const deadline = performance.now() + timeoutMs;
  let attemptTimeoutMs = retry && plan.canRepeat && !plan.isSlow ? FIRST_ATTEMPT_TIMEOUT_MS : timeoutMs;

  for (let failures = 0; ; failures++) {
    const attempt = new Attempt(route, options);
    attempt.abortAfter(Math.min(attemptTimeoutMs, deadline - performance.now()));

    let error: LaddersError;
    try {
      const response = await attempt.send(plan.request);
      attempt.throwIfCancelled();
      return response;
    } catch (cause) {
      attempt.throwIfCancelled();
      error = await attempt.explain(cause);
    } finally {
      attempt.dispose();
    }

    const isTransient = error.reason === "UNAVAILABLE" || attempt.timedOut;
    const isSafe = plan.canRepeat || wasNeverSent(error);
    if (!retry || !isTransient || !isSafe) throw error;

    // A server drops the work of a caller who hangs up, so one that is merely slow would never get to answer.
    if (attempt.timedOut) attemptTimeoutMs *= 2;

    await backOff(failures, options.signal, Number(error.metadata.retry_after_ms) || 0);
    if (performance.now() >= deadline) throw error;
  }
}

/** Opens a stream on one replica. `watchGame` and `playEagerly` add the resuming. */
export async function* callStream(route: Route, request: unknown, options: Options): AsyncGenerator<unknown> {
  const attempt = new Attempt(route, options);

  try {
    const requests = route.requestStream
      ? checkEach(request as AsyncIterable<unknown>, route, attempt)
      : route.check(request);
    yield* attempt.send(requests) as AsyncIterable<unknown>;
    attempt.throwIfCancelled();
  } catch (cause) {
    attempt.throwIfCancelled();
    throw await attempt.explain(cause);
  } finally {
    // gRPC-Web would otherwise keep the connection of a stream that its reader has left.
    attempt.abort();
    attempt.dispose();
  }
}

async function* checkEach(
  requests: AsyncIterable<unknown>,
  route: Route,
  attempt: Attempt,
): AsyncGenerator<unknown> {
  try {
    for await (const request of requests) yield route.check(request);
  } catch (error) {
    attempt.abort(error);
    throw error;
  }
}

/** One try at a call, on one replica. */
class Attempt extends AbortScope {
  readonly #route: Route;
  readonly #options: Options;
  readonly #metadata: Metadata;
  readonly #replica: Replica;
  #trailer: Metadata | undefined;

  constructor(route: Route, options: Options) {
    // Whatever can throw comes before the parent's signal is listened to.
    const metadata = callMetadata(route.token, options);
    route.openCalls.throwIfClosed();
    const replica = route.replicas.next();

    super(options.signal);
    this.#route = route;
    this.#options = options;
    this.#metadata = metadata;
    this.#replica = replica;
    route.openCalls.add(this);
  }

  send(request: unknown): unknown {
    const { onHeader, onTrailer } = this.#options;

    return this.#replica.methods[this.#route.method]?.(request, {
      metadata: this.#metadata,
      signal: this.signal,
      onHeader: onHeader && ((header) => this.guard(() => onHeader(header))),
      onTrailer: (trailer) => {
        this.#trailer = trailer;
        this.guard(() => onTrailer?.(trailer));
      },
    });
  }

  /** Says why the call failed. An exception that the transport didn't raise is thrown again as it is. */
  async explain(cause: unknown): Promise<LaddersError> {
    const { address } = this.#replica;
    if (this.timedOut) {
      return new LaddersError(
        "DEADLINE_EXCEEDED",
        Status.DEADLINE_EXCEEDED,
        `${address} didn't answer in time`,
      );
    }

    const error = cause instanceof ClientError ? toLaddersError(cause, address, this.#trailer) : cause;
    if (!(error instanceof LaddersError)) throw cause;
    return (error.reason === "UNAVAILABLE" && (await this.#route.replicas.findRefusal?.())) || error;
  }

  override dispose(): void {
    super.dispose();
    this.#route.openCalls.delete(this);
  }
}

/** A client's calls under way, which closing it must end: closing a channel leaves them running. */
export class OpenCalls {
  readonly #calls = new Set<AbortScope>();
  #closedError: LaddersError | undefined;

  add(call: AbortScope): void {
    this.#calls.add(call);
  }

  delete(call: AbortScope): void {
    this.#calls.delete(call);
  }

  close(): void {
    this.#closedError = new LaddersError("UNKNOWN", Status.CANCELLED, "this client has been closed");
    for (const call of this.#calls) call.abort(this.#closedError);
  }

  throwIfClosed(): void {
    if (this.#closedError) throw this.#closedError;
  }
}

/** A call's headers. Text that no header can hold is refused here, where it can't pass for a lost connection. */
function callMetadata(token: string | undefined, options: Options): Metadata {
  const { requestId } = options;
  if (token && !HEADER_TEXT.test(token)) {
    throw new LaddersError(
      "TOKEN_INVALID",
      Status.UNAUTHENTICATED,
      "the token holds a line break or another character that no token has; copy it again",
    );
  }
  if (requestId && !HEADER_TEXT.test(requestId)) {
    throw new LaddersError(
      "INVALID_REQUEST",
      Status.INVALID_ARGUMENT,
      "the option requestId must be printable ASCII",
    );
  }

  const metadata = Metadata(options.metadata);
  if (token) metadata.set("authorization", `Bearer ${token}`);
  if (requestId) metadata.set("x-request-id", requestId);
  return metadata;
}
