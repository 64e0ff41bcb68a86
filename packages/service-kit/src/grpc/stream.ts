import { Metadata, type ServerDuplexStream, type StatusObject } from "@grpc/grpc-js";
import { RpcError } from "./rpc-error.js";

const FIRST_REQUEST_TIMEOUT_MS = 10_000;
const NO_FIRST_REQUEST = new RpcError("INVALID_REQUEST", "the stream had no first message; send one at once");

/** If a request couldn't be decoded, the listener gets the error with which to answer it. */
export type RequestListener<Request> = (request: Request | RpcError) => void;

/** A streaming call, over gRPC or a socket. Responses are sent encoded, so that one encoding can serve many streams. */
export interface Stream<Request> {
  /** What has been sent and not yet taken by the connection. */
  readonly backlogBytes: number;
  /** Tells the caller that the stream is open, even if there is nothing to send yet. */
  open(): void;
  /**
   * The listener runs once the stream's buffers are freed. If the caller has stopped reading, that is long after the call's
   * end.
   */
  onGone(listener: () => void): void;
  /** Sends a message, unless the stream has ended. `onSent` runs once the connection has taken it. */
  send(message: Uint8Array, onSent?: () => void): void;
  /** Resumes reading, and gives all further requests to this listener only. */
  onRequest(listener: RequestListener<Request>): void;
  /** Stops reading requests, which in the end blocks the sender. */
  pause(): void;
  resume(): void;
  /** For the server, once the handler is done. */
  end(failure?: Ending): void;
}

export type Ending = Pick<StatusObject, "code" | "details">;

/** Waits for a stream's first request, and holds the others back. */
export function firstRequest<Request>(stream: Stream<Request>): Promise<Request | RpcError> {
  return new Promise((resolve) => {
    const settle: RequestListener<Request> = (request) => {
      clearTimeout(timer);
      stream.pause();
      resolve(request);
    };
    const giveUp = () => settle(NO_FIRST_REQUEST);

    const timer = setTimeout(giveUp, FIRST_REQUEST_TIMEOUT_MS);
    stream.onRequest(settle);
    stream.onGone(giveUp);
  });
}

export type GrpcDuplex<Request> = ServerDuplexStream<Request | RpcError, Uint8Array>;

export class GrpcStream<Request> implements Stream<Request> {
  readonly #grpc: GrpcDuplex<Request>;
  #listener: RequestListener<Request> | undefined;
  #hasEnded = false;

  backlogBytes = 0;

  constructor(grpc: GrpcDuplex<Request>) {
    this.#grpc = grpc;
  }

  open(): void {
    if (this.#isOpen()) this.#grpc.sendMetadata(new Metadata());
  }

  onGone(listener: () => void): void {
    // grpc-js reports "cancelled" whenever a call ends, even if it ends normally.
    if (this.#grpc.cancelled) listener();
    else this.#grpc.once("cancelled", listener);
  }

  send(message: Uint8Array, onSent?: () => void): void {
    if (!this.#isOpen()) return;

    this.backlogBytes += message.length;
    this.#grpc.write(message, () => {
      this.backlogBytes -= message.length;
      onSent?.();
    });
  }

  onRequest(listener: RequestListener<Request>): void {
    if (!this.#listener) this.#read();
    this.#listener = listener;
    this.#grpc.resume();
  }

  pause(): void {
    this.#grpc.pause();
  }

  resume(): void {
    this.#grpc.resume();
  }

  end(failure?: Ending): void {
    this.#hasEnded = true;
    if (failure) this.#grpc.emit("error", failure);
    else this.#grpc.end();
  }

  #isOpen(): boolean {
    return !this.#hasEnded && !this.#grpc.cancelled;
  }

  #read(): void {
    let isEmpty = true;
    this.#grpc.on("data", (request: Request | RpcError) => {
      isEmpty = false;
      this.#listener?.(request);
    });
    this.#grpc.on("end", () => isEmpty && this.#listener?.(NO_FIRST_REQUEST));
  }
}
