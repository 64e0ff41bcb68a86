import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { createSecureContext } from "node:tls";
import { expect, it, onTestFinished } from "vitest";
import { reservePorts } from "../stack/reserve-ports.js";
import { newNode, openConnection } from "../support/redis-connection.js";
import { RedisProxy } from "../support/redis-proxy.js";
import { RedisServer } from "../support/redis-server.js";
import { openssl, selfSigned } from "../support/self-signed.js";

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

it.each([
  ["a cluster", "off", () => newNode({ cluster: true }), "set LADDERS_REDIS_CLUSTER=on"],
  ["a Sentinel", "off", newSentinel, "list it in LADDERS_REDIS_SENTINELS"],
  ["a single Redis", "on", newNode, "cluster support disabled"],
  ["a server that hangs up", "off", newRudeServer, "closed before it was ready"],
  ["a server that hangs up", "on", newRudeServer, "closed before it was ready"],
])("a URL that leads to %s, with clustering %s, is explained", async (_, cluster, start, advice) => {
  const { server } = await start();

  const { logText } = await openConnection(server, {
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

  const { redis } = await openConnection(front, {
    LADDERS_REDIS_URL: "rediss://sentinel",
    LADDERS_REDIS_CA_FILE: certFile,
    LADDERS_REDIS_SENTINELS: `localhost:${front.port}`,
    LADDERS_REDIS_SENTINEL_NAME: "shop",
  });

  await expect.poll(() => redis.run((client) => client.ping()).catch(String)).toBe("PONG");
});

it("a Sentinel may have a user of its own", async () => {
  const [primary, { server: sentinel }] = await Promise.all([newNode(), newSentinel()]);
  await sentinel.client.call("SENTINEL", "MONITOR", "mymaster", "127.0.0.1", primary.publicPort, 1);
  await sentinel.client.acl("SETUSER", "finder", "on", ">s3ntinel", "allchannels", "+@all");
  await sentinel.client.acl("SETUSER", "default", "off");

  const { write } = await openConnection(sentinel, {
    LADDERS_REDIS_URL: "",
    LADDERS_REDIS_SENTINELS: `127.0.0.1:${sentinel.port}`,
    LADDERS_REDIS_SENTINEL_USERNAME: "finder",
    LADDERS_REDIS_SENTINEL_PASSWORD: "s3ntinel",
  });

  await expect.poll(write).toBe("OK");
});

it.skipIf(!openssl)(
  "a TLS cluster may announce IP addresses, and a node that can't be reached is named",
  async () => {
    const { LADDERS_TLS_CERT_FILE: certFile, LADDERS_TLS_KEY_FILE: keyFile } = selfSigned("localhost");
    const tls = { cert: readFileSync(certFile), key: readFileSync(keyFile) };
    const { server, proxy } = await newNode({ cluster: true, proxied: true, tls });
    await server.client.cluster("ADDSLOTSRANGE", 0, 16_383);
    await expect.poll(() => server.client.cluster("INFO")).toContain("cluster_state:ok");
    const env = {
      LADDERS_REDIS_URL: `rediss://localhost:${proxy.port}`,
      LADDERS_REDIS_CLUSTER: "on",
      LADDERS_REDIS_CA_FILE: certFile,
    };

    await expect.poll((await openConnection(proxy, env)).write).toBe("OK");

    const { server: rude } = await newRudeServer();
    await server.client.config("SET", "cluster-announce-port", rude.port);
    await expect.poll((await openConnection(proxy, env)).logText).toContain(`127.0.0.1:${rude.port}: `);
  },
);
