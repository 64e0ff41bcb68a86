// ioredis sends no server name (SNI), and its option for that would give every server the same one.
import { isIP } from "node:net";
import { type ConnectionOptions, connect } from "node:tls";
import { AbstractConnector, type Redis, type RedisOptions, SentinelConnector } from "ioredis";

interface Address {
  readonly host: string;
  readonly port: number;
}

/** Two methods that ioredis's types keep private. */
interface SentinelDialling {
  connectToSentinel(sentinel: Address, options?: RedisOptions): Redis;
  resolveMaster(sentinel: Redis): Promise<Address | null>;
}

function nameOf(host: string): ConnectionOptions {
  return isIP(host) ? {} : { servername: host };
}

/** For a single server, or a node of a cluster. */
export class TlsConnector extends AbstractConnector {
  readonly #options: RedisOptions;

  constructor(options: unknown) {
    super((options as RedisOptions).disconnectTimeout ?? 0);
    this.#options = options as RedisOptions;
  }

  async connect() {
    const { host = "", port, tls } = this.#options;
    const stream = connect({ ...(tls as object), host, port, ...nameOf(host) });
    this.stream = stream.once("error", (error) => {
      this.firstError = error;
    });
    return stream;
  }
}

const OpenSentinelConnector = SentinelConnector as unknown as new (
  options: unknown,
) => TlsConnector & SentinelDialling;

/** For the Sentinels, and the primary that they name. */
export class TlsSentinelConnector extends OpenSentinelConnector {
  override connectToSentinel(sentinel: Address, options?: RedisOptions): Redis {
    return super.connectToSentinel(sentinel, { ...options, Connector: TlsConnector });
  }

  override async resolveMaster(sentinel: Redis): Promise<Address | null> {
    const primary = await super.resolveMaster(sentinel);
    return primary && { ...primary, ...nameOf(primary.host) };
  }
}
