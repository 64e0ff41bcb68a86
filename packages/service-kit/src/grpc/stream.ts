import { Metadata, type ServerDuplexStream } from "@grpc/grpc-js";
import { RpcError } from "../rpc-error.js";
import type { Call } from "./call.js";

/** A request that couldn't be decoded arrives as the error to answer it with. */
export type GrpcStream<Request> = ServerDuplexStream<Request | RpcError, Uint8Array>;

/** A streaming call. Responses are sent encoded, so that one encoding can serve many streams. */
export class Stream<Request> {
  readonly #grpc: GrpcStream<Request>;
  readonly #call: Call;

  constructor(grpc: GrpcStream<Request>, call: Call) {
    this.#grpc = grpc;
    this.#call = call;
  }

  /** Sends the headers, which tell the caller that the stream stands although there may be nothing to say yet. */
  open(): void {
    if (!this.#call.closed) this.#grpc.sendMetadata(new Metadata());
  }

  /** Runs once the stream holds no more memory. With a reader who has stopped, that is long after the call's end. */
  onGone(listener: () => void): void {
    // grpc-js says "cancelled" of every ending.
    if (this.#grpc.cancelled) listener();
    else this.#grpc.once("cancelled", listener);
  }

  /** Sends a message. `onSent` runs once the connection has taken it, which a slow reader delays. */
  send(message: Uint8Array, onSent?: () => void): void {
    if (!this.#call.closed) this.#grpc.write(message, onSent);
  }

  /** Follows the requests after the first. One that can't be decoded arrives as an error. */
  onRequest(listener: (request: Request | RpcError) => void): void {
    this.#grpc.on("data", listener);
    this.#grpc.resume();
  }

  /** Stops reading requests, which in the end blocks the sender. */
  pause(): void {
    this.#grpc.pause();
  }

  resume(): void {
    this.#grpc.resume();
  }
}

/** Waits for a client stream's first request, and holds the others back. */
export function firstRequest<Request>(
  grpc: GrpcStream<Request>,
  call: Call,
  timeoutMs: number,
): Promise<Request | RpcError> {
  return new Promise((resolve) => {
    const settle = (request: Request | RpcError) => {
      clearTimeout(timer);
      grpc.off("data", onData).off("end", giveUp);
      resolve(request);
    };
    const onData = (request: Request | RpcError) => {
      grpc.pause();
      settle(request);
    };
    const giveUp = () =>
      settle(new RpcError("INVALID_REQUEST", "the stream had no first message; send one at once"));

    const timer = setTimeout(giveUp, timeoutMs);
    grpc.on("data", onData).on("end", giveUp);
    call.onClose(giveUp);
  });
}
