import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { createSecureContext } from "node:tls";
import { expect, it, onTestFinished } from "vitest";
import { RedisConnection, readRedisSettings } from "../../packages/service-kit/src/index.js";
import { reservePorts } from "../stack/reserve-ports.js";
import { startNode } from "../support/redis-node.js";
import { RedisProxy } from "../support/redis-proxy.js";
import { RedisServer } from "../support/redis-server.js";
import { openssl, selfSigned } from "../support/self-signed.js";

async function newNode(options = {}) {
  const node = await startNode(options);
  onTestFinished(node.stop);
  return node;
}

async function newSentinel() {
  const ports = await reservePorts();
  const server = new RedisServer(ports.base, ["--sentinel"]);
  onTestFinished(() => server.dispose().finally(ports.release));
  await server.start();
  return { server };
}

/** As a proxy may be that has no server behind it. */
async function newRudeServer() {
  const server = createServer((socket) => socket.once("data", () => socket.end()).on("error", () => {}));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server: server.address() };
}

function open(env) {
  const warnings = [];
  const log = { warn: (...parts) => warnings.push(parts) };
  const redis = new RedisConnection(readRedisSettings(env), log);
  onTestFinished(() => redis.close());
  return { redis, logText: () => JSON.stringify(warnings) };
}

it.each([
  ["a cluster", "off", () => newNode({ cluster: true }), "set LADDERS_REDIS_CLUSTER=on"],
  ["a Sentinel", "off", newSentinel, "list it in LADDERS_REDIS_SENTINELS"],
  ["a single Redis", "on", newNode, "cluster support disabled"],
  ["a server that hangs up", "off", newRudeServer, "closed before it was ready"],
  ["a server that hangs up", "on", newRudeServer, "closed before it was ready"],
])("a URL that leads to %s, with clustering %s, is explained", async (_, cluster, start, advice) => {
  const { server } = await start();

  const { logText } = open({
    LADDERS_REDIS_URL: `redis://127.0.0.1:${server.port}`,
    LADDERS_REDIS_CLUSTER: cluster,
  });

  await expect.poll(logText).toContain(advice);
});

it.skipIf(!openssl)("a Sentinel and the primary that it names are each sent their server name", async () => {
  const { LADDERS_TLS_CERT_FILE: certFile, LADDERS_TLS_KEY_FILE: keyFile } = selfSigned("localhost");
  const context = createSecureContext({ cert: readFileSync(certFile), key: readFileSync(keyFile) });
  // A client that sends no server name gets no certificate.
  const tls = { SNICallback: (_name, choose) => choose(null, context) };
  const [primary, { server: sentinel }] = await Promise.all([newNode({ tls, proxied: true }), newSentinel()]);
  for (const name of ["resolve-hostnames", "announce-hostnames"])
    await sentinel.client.call("SENTINEL", "CONFIG", "SET", name, "yes");
  await sentinel.client.call("SENTINEL", "MONITOR", "shop", "localhost", primary.publicPort, 1);
  const front = new RedisProxy(sentinel.port + 1, sentinel.port, tls);
  onTestFinished(() => front.close());
  await front.listen();

  const { redis } = open({
    LADDERS_REDIS_URL: "rediss://sentinel",
    LADDERS_REDIS_CA_FILE: certFile,
    LADDERS_REDIS_SENTINELS: `localhost:${front.port}`,
    LADDERS_REDIS_SENTINEL_NAME: "shop",
  });

  await expect.poll(() => redis.run((client) => client.ping()).catch(String)).toBe("PONG");
});
