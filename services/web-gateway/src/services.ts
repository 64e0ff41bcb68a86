import {
  Client,
  type ClientReadableStream,
  credentials,
  Metadata,
  type StatusObject,
  status,
} from "@grpc/grpc-js";
import { type GrpcReplicas, grpcReplicas } from "@ladders/client/grpc-replicas";
import { ERROR_DETAILS_TRAILER, parseAddresses, type ServerName } from "@ladders/contracts";
import { type BoundMethod, type Logger, RpcError, toRpcError, toStatus } from "@ladders/service-kit";
import type { GatewaySettings } from "./settings.js";

export const TIMED_OUT: StatusObject = {
  code: status.DEADLINE_EXCEEDED,
  details: "the call's timeout ran out",
  metadata: new Metadata(),
};

export const unchanged = (bytes: Buffer) => bytes;

/** The services behind the gateway, and what a caller is told of how a call to them ended. */
export class Services {
  readonly #log: Logger;
  readonly #replicas: Record<ServerName, GrpcReplicas>;

  /** By path, the methods of the services in this process. */
  readonly localMethods: ReadonlyMap<string, BoundMethod>;

  constructor({ addresses, ca }: GatewaySettings, localMethods: Services["localMethods"], log: Logger) {
    const dial = (name: ServerName) => grpcReplicas(name, parseAddresses(addresses[name]), ca);

    this.#log = log;
    this.localMethods = localMethods;
    this.#replicas = { board: dial("board"), game: dial("game"), prize: dial("prize") };
  }

  /** Has `start` make a call on some replica, and resolves with its status once all its messages have been read. */
  async call(
    server: ServerName,
    requestId: string,
    start: (client: Client) => ClientReadableStream<unknown>,
  ): Promise<StatusObject> {
    const { channel, address } = this.#replicas[server].next();
    // The channel has its own address and credentials.
    const outcome = await statusAtEnd(
      start(new Client("", credentials.createInsecure(), { channelOverride: channel })),
    );

    // A service's errors all carry details. One without is the transport's, and names inner addresses.
    const isFromService = outcome.metadata.get(ERROR_DETAILS_TRAILER).length > 0;
    if (outcome.code === status.DEADLINE_EXCEEDED) return TIMED_OUT;
    if (outcome.code !== status.UNAVAILABLE || isFromService) return outcome;

    this.#log.warn({ requestId, cause: outcome.details }, `can't reach ${address}`);
    throw new RpcError("UNAVAILABLE", `the gateway can't reach ${server}-service; try again`);
  }

  /** For a call that failed in the gateway itself. */
  statusOf(error: unknown, requestId: string): StatusObject {
    const rpcError = toRpcError(error);
    if (rpcError.reason === "INTERNAL") this.#log.error({ requestId, err: error }, "call failed");
    return toStatus(rpcError, requestId);
  }

  close(): void {
    for (const replicas of Object.values(this.#replicas)) replicas.close();
  }
}

/** The status can overtake messages that are still held for a slow reader; `end` comes after both. */
function statusAtEnd(call: ClientReadableStream<unknown>): Promise<StatusObject> {
  return new Promise((resolve) => {
    call.on("error", () => {});
    call.on("status", (outcome: StatusObject) => call.on("end", () => resolve(outcome)));
  });
}
