// On a cluster, where the ledger and each queue have a slot of their own.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import { ERASED_NAME } from "@ladders/rules";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { startFragileStack } from "../support/fragile-stack.js";
import { readMetric } from "../support/read-metric.js";
import { selfSigned } from "../support/self-signed.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const receiver = await startWebhookReceiver();
const url = `${receiver.env.LADDERS_WEBHOOK_URL.replace("//", "//shop:hunter2@")}?key=hunter2`;
const env = { ...receiver.env, LADDERS_WEBHOOK_URL: url, LADDERS_LOG_LEVEL: "debug" };
const stack = await startFragileStack({ cluster: true }, { env, replicas: { board: 0, game: 0 } });
afterAll(() => Promise.all([stack.stop(), receiver.stop()]));

const [replica] = stack.processes.prize;
const [operator, service] = [await stack.operator(), await stack.service()];

const pay = (playerId) =>
  service.prize.settleGame({
    gameId: playerId,
    shortestMoves: 7,
    winners: [{ playerId, name: "Lovelace", moves: 20 }],
  });
const of = (playerId, requests) => requests.filter(({ data }) => data.playerId === playerId);

it.for([
  ["SIGTERM", 0],
  ["SIGKILL", null],
])("an entry whose request hangs at a %s is sent again under the same id", async ([signal, code]) => {
  receiver.answer = () => new Promise(() => {});
  await pay(signal);
  await expect.poll(() => of(signal, receiver.attempts)).toHaveLength(1);

  expect(await replica.stop(signal)).toMatchObject({ code });
  receiver.answer = () => 204;
  await replica.start();

  await expect.poll(() => of(signal, receiver.accepted)[0]).toEqual(of(signal, receiver.attempts)[0]);
});

it("an entry that waits while its player is erased goes without the name", async () => {
  receiver.answer = ({ data }) => (data.name === ERASED_NAME ? 204 : 500);
  await pay("ada");
  await expect
    .poll(() => readMetric(replica, "ladders_webhook_oldest_undelivered_seconds"))
    .toBeGreaterThan(0);
  await expect.poll(() => replica.logText()).toContain("the receiver answered with status 500");

  expect(await operator.prize.eraseName({ playerId: "ada" })).toEqual({ entryCount: 1 });
  await operator.webhook.resendDeliveries({});

  await expect
    .poll(() => operator.webhook.listDeliveries({}))
    .toMatchObject({ pendingCount: 0, failedCount: 0 });
  expect(of("ada", receiver.accepted)[0].data).toMatchObject({ name: ERASED_NAME, cents: 1000 });
  expect((await operator.prize.listWalletEntries({ playerId: "ada" })).entries).toMatchObject([
    { name: ERASED_NAME },
  ]);
  expect(await operator.prize.auditLedger({})).toMatchObject({ balanced: true });
});

it("an https receiver is reached through HTTPS_PROXY, once its certificate is trusted", async () => {
  const { LADDERS_TLS_CERT_FILE: certFile, LADDERS_TLS_KEY_FILE: keyFile } = selfSigned("localhost");
  const forward = (socket, port) => pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  const secure = createTlsServer({ cert: readFileSync(certFile), key: readFileSync(keyFile) }, (socket) =>
    forward(socket, new URL(url).port),
  );
  const tunnels = new Set();
  const proxy = createHttpServer().on("connect", (request, socket) => {
    tunnels.add(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    forward(socket, secure.address().port);
  });
  for (const server of [secure, proxy]) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
  }

  const address = `localhost:${secure.address().port}`;
  const restartWith = async (settings) => {
    await replica.stop();
    await replica.start({
      LADDERS_WEBHOOK_URL: `https://${address}/`,
      HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`,
      ...settings,
    });
  };
  receiver.answer = () => 204;

  await restartWith({ NO_PROXY: "localhost" });
  await pay("grace");
  await expect
    .poll(() => operator.webhook.listDeliveries({}))
    .toMatchObject({ deliveries: [{ lastError: "the request failed with DEPTH_ZERO_SELF_SIGNED_CERT" }] });
  expect(tunnels).toEqual(new Set());

  await restartWith({ NO_PROXY: "", NODE_EXTRA_CA_CERTS: certFile });
  await expect.poll(() => of("grace", receiver.accepted)).toHaveLength(1);
  expect(tunnels).toEqual(new Set([address]));
});

it("every signature was right, and the log has no credential and no name", () => {
  const secret = receiver.env.LADDERS_WEBHOOK_SECRET.slice("whsec_".length);

  expect(receiver.unverified).toEqual([]);
  expect([secret, "hunter2", "Lovelace"].filter((text) => replica.logText().includes(text))).toEqual([]);
});
