import type { CallOptions } from "nice-grpc-common";

export type RawMethod = (request: unknown, options: CallOptions) => unknown;

/** One address of a service, and the generated client that calls it. */
export interface Replica {
  readonly address: string;
  readonly methods: Readonly<Record<string, RawMethod>>;
}

/** A service's replicas, over gRPC or gRPC-Web. */
export interface Replicas {
  /** Where the next call should go. */
  next(): Replica;
  close(): void;
}
