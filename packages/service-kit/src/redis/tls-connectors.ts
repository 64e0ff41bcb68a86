// ioredis sends no server name (SNI), and its option for that would give every server the same one.
import { isIP } from "node:net";
import { type ConnectionOptions, checkServerIdentity, connect, type PeerCertificate } from "node:tls";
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

export function nameOf(host: string): ConnectionOptions {
  return isIP(host) ? {} : { servername: host };
}

/**
 * For a single server, or a node of a cluster. A cluster may announce its nodes by IP address, as Azure's does. The
 * options' `servername` is then the name under which we found the cluster, and a certificate may hold either.
 */
export class TlsConnector extends AbstractConnector {
  readonly #options: RedisOptions;

  constructor(options: unknown) {
    super((options as RedisOptions).disconnectTimeout ?? 0);
    this.#options = options as RedisOptions;
  }

  async connect() {
    const { host = "", port, tls } = this.#options;
    const checkEither = (name: string, certificate: PeerCertificate) =>
      checkServerIdentity(name, certificate) && checkServerIdentity(host, certificate);

    const stream = connect({
      ...(tls as object),
      host,
      port,
      ...nameOf(host),
      checkServerIdentity: checkEither,
    });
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
