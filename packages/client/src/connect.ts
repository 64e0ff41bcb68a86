import { parseAddresses, SERVICES, type ServerName } from "@ladders/contracts";
import { grpcReplicas } from "./grpc-replicas.js";
import { type ClientOptions, createLaddersClient, type LaddersClient } from "./ladders-client.js";
import { socketReplicas, socketUrl } from "./socket-replicas.js";

const DEFAULT_ADDRESSES = { board: "127.0.0.1:7401", game: "127.0.0.1:7402", prize: "127.0.0.1:7403" };
const OTHER_OPTIONS = ["socket", "ca", "token", "timeoutMs"];

/** `host:port`, or `https://host:port` for TLS. Give replicas as a list, or separated by commas. */
export type ServiceAddress = string | readonly string[];

export interface ConnectOptions extends ClientOptions {
  /** Default 127.0.0.1:7401. */
  readonly board?: ServiceAddress | undefined;
  /** Default 127.0.0.1:7402. */
  readonly game?: ServiceAddress | undefined;
  /** Default 127.0.0.1:7403. */
  readonly prize?: ServiceAddress | undefined;
  /** The URL of a gateway or of game-service's socket port, or several. With it, `Play` goes over a WebSocket. */
  readonly socket?: ServiceAddress | undefined;
  /** The certificate authority (PEM) to trust for TLS. Default: Node's. */
  readonly ca?: string | undefined;
}

/** A client with connections of its own, which it opens when they are first needed. */
export function connect(options: ConnectOptions = {}): LaddersClient {
  warnOfMisplacedAddress(options);

  return createLaddersClient(
    (service) => grpcReplicas(service, addressesOf(SERVICES[service].server, options), options.ca),
    options.socket === undefined ? undefined : socketReplicas(socketUrls(options.socket), options.ca),
    options,
  );
}

/** Plain JavaScript lets `connect(url)` and `connect({ address })` through, and they would call this machine. */
function warnOfMisplacedAddress(options: ConnectOptions): void {
  const keys = Object.keys(options);
  if (keys.some((key) => key in DEFAULT_ADDRESSES) || keys.every((key) => OTHER_OPTIONS.includes(key)))
    return;

  console.warn(
    'Ladders found no address, and calls 127.0.0.1: give connect({ board, game, prize }) a "host:port" for each',
  );
}

function addressesOf(server: ServerName, options: ConnectOptions) {
  try {
    return parseAddresses(String(options[server] ?? DEFAULT_ADDRESSES[server]));
  } catch (error) {
    throw new Error(`the address of ${server}-service ${(error as Error).message}`);
  }
}

function socketUrls(servers: ServiceAddress): string[] {
  try {
    return String(servers).split(",").map(socketUrl);
  } catch (cause) {
    throw new Error("the option socket must be a URL such as ws://127.0.0.1:7400, or several", { cause });
  }
}
