import type { StatusObject } from "@grpc/grpc-js";

/** One call, in the protocol that its caller speaks. */
export interface Exchange {
  /** Whether the messages are JSON, and not binary protobuf. */
  readonly isJson: boolean;
  /** How the request says that its message may be compressed. */
  readonly encoding: string;
  /** The request's one message, inflated. */
  read(maxMessageBytes: number): Promise<Buffer>;
  /** The service has taken the call. A client learns from this that its watch is connected, long before any event. */
  start(): void;
  /** False if the caller has yet to read what was written, until the response's `drain`. */
  write(message: Buffer): boolean;
  end(outcome: StatusObject): void;
}
