import type { TlsOptions } from "node:tls";
import { reservePorts } from "../stack/reserve-ports.js";
import { type MakeProxy, makeLocalProxy } from "./redis-proxy.js";
import { RedisServer } from "./redis-server.js";

export interface NodeOptions {
  readonly cluster?: boolean;
  readonly password?: string;
  /** Puts a proxy before each server. TLS and replicas imply it. */
  readonly proxied?: boolean;
  /** Default: the proxies run in this process. */
  readonly makeProxy?: MakeProxy;
  readonly tls?: TlsOptions;
  /** The name under which the servers are given out. Default: 127.0.0.1. */
  readonly host?: "localhost";
  /** Redis's own settings, over the durable ones. A list gives a setting's several arguments. */
  readonly config?: Record<string, string | (string | number)[]>;
}

export type RedisNode = Awaited<ReturnType<typeof startNode>>;

/** A server and its proxy. It announces the proxy's port, so whoever discovers it goes through the proxy too. */
export async function startNode({
  cluster,
  password,
  proxied,
  tls,
  host,
  config: ownConfig,
  makeProxy = makeLocalProxy,
}: NodeOptions) {
  const ports = await reservePorts();
  const [port, busPort, proxyPort] = [0, 1, 2].map((offset) => ports.base + offset);
  const publicPort = proxied ? proxyPort : port;

  const config = {
    "replica-announce-port": publicPort,
    "repl-diskless-sync-delay": 0,
    // Replicas connect, and a cluster votes, on this tick.
    hz: 50,
    ...(password && { masterauth: password }),
    ...(cluster && {
      "cluster-enabled": "yes",
      "cluster-port": busPort,
      "cluster-announce-ip": "127.0.0.1",
      "cluster-announce-port": publicPort,
      "cluster-announce-bus-port": busPort,
      "cluster-replica-no-failover": "yes",
      "cluster-replica-validity-factor": 0,
      "cluster-allow-replica-migration": "no",
      ...(host && { "cluster-announce-hostname": host, "cluster-preferred-endpoint-type": "hostname" }),
    }),
    ...ownConfig,
  };
  const args = Object.entries(config).flatMap(([name, value]) => [
    `--${name}`,
    ...[value].flat().map(String),
  ]);
  const server = new RedisServer(port, args, password);
  const proxy = makeProxy(proxyPort, port, tls);
  await Promise.all([server.start(), proxied && proxy.listen()]);

  return {
    server,
    proxy,
    publicPort,
    busPort,
    async stop() {
      proxy.close();
      await server.dispose();
      ports.release();
    },
  };
}
