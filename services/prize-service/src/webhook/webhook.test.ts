import { JobQueue } from "@ladders/service-kit/job-queue";
import { register } from "prom-client";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, vi } from "vitest";
import { Ledger } from "../ledger/ledger.js";
import { WEBHOOK_KEYS } from "../ledger/stored-format.js";
import { readPrizeSettings } from "../settings.js";
import { newSecret, SECRET, startReceiver } from "../testing/receiver.js";
import {
  CORRECTION,
  connectLikeService,
  startPrizes,
  useRedis,
  WITHDRAWAL,
  win,
} from "../testing/service.js";
import { retryDelayMs } from "./sender.js";

const redis = useRedis();

const DAY_MS = 24 * 3600_000;

const withStatus = (status) => (_entry, response) => response.writeHead(status).end();

async function startSending(receiver, settings = {}) {
  const prizes = await startPrizes(redis, { ...receiver.env, ...settings });
  const { webhook } = await prizes.clientAs("olga", "operator");
  const list = (request = {}) => webhook.listDeliveries(request);
  const allDelivered = () => expect.poll(list).toMatchObject({ pendingCount: 0, failedCount: 0 });
  return { ...prizes, webhook, list, allDelivered };
}

describe("a delivery", () => {
  it("is the entry in proto JSON, signed with each secret, under an id that fits any header", async () => {
    const receiver = await startReceiver();
    const secrets = [newSecret(), SECRET];
    const { service, operator, allDelivered } = await startSending(receiver, {
      LADDERS_WEBHOOK_URL: `http://shop:p%40ss@${receiver.address}/hook?key=1`,
      LADDERS_WEBHOOK_SECRET: secrets.join(", "),
    });

    await service.settleGame(win("g", 20, "李.雷", "ada"));
    await operator.adjustWallet({ requestId: "g", playerId: "ada", kind: WITHDRAWAL, cents: -400 });
    await operator.adjustWallet({ requestId: "é", playerId: "ada", kind: CORRECTION, cents: 1 });
    await allDelivered();

    const requests = receiver.requests.toSorted((a, b) => a.data.sequence - b.data.sequence);
    const [payloads, underOldSecret] = secrets.map((secret) =>
      requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
    );
    const time = (await operator.listLedgerEntries({})).entries[0].time.toISOString();
    expect(underOldSecret).toEqual(payloads);
    expect(payloads.map(({ type }) => type).join()).toBe(
      "ledger.payout,ledger.payout,ledger.withdrawal,ledger.correction",
    );
    expect(payloads[0]).toEqual({
      type: "ledger.payout",
      timestamp: time,
      data: {
        sequence: 1,
        time,
        kind: "LEDGER_ENTRY_KIND_PAYOUT",
        playerId: "李.雷",
        name: "李.雷",
        cents: 1000,
        currency: "PLAY",
        balanceCents: 1000,
        gameId: "g",
      },
    });
    expect(requests[0]).toMatchObject({
      url: "/hook?key=1",
      headers: { "content-type": "application/json", authorization: `Basic ${btoa("shop:p@ss")}` },
    });
    // Receivers have stored these, so no release may change them.
    expect(requests.map(({ headers }) => headers["webhook-id"])).toEqual([
      "payout_913040a38a8e0f79d51bd7b06ab1182e",
      "payout_de88ecbc932f228e15db27a9e46bbb1f",
      "adjustment_8b2e20a7057cb9a314a33887d82a8d03",
      "adjustment_0b657be394b1d432f8d1942406ed09c2",
    ]);
  });

  it("is repeated under the same id until a 2xx, follows no redirect, and reads no body", async () => {
    const receiver = await startReceiver((_entry, response) =>
      response.writeHead(307, { location: "/elsewhere" }).end(),
    );
    const { service, list, allDelivered } = await startSending(receiver);

    await service.settleGame(win("g", 20, "ada"));
    await expect.poll(list).toMatchObject({
      enabled: true,
      pendingCount: 1,
      deliveries: [
        {
          failed: false,
          lastError: "the receiver answered with status 307",
          nextAttemptTime: expect.any(Date),
        },
      ],
    });
    receiver.answer = (_entry, response) => response.writeHead(202).write("a body without an end");
    await allDelivered();

    const distinct = new Set(
      receiver.requests.map(({ url, headers, body }) => url + headers["webhook-id"] + body),
    );
    expect(distinct.size).toBe(1);
    expect(await redis.client.keys("*:webhook:*")).toEqual([WEBHOOK_KEYS.cursor]);
  });

  it("waits neither for fifty first attempts that hang, nor for any number of retries", async () => {
    const receiver = await startReceiver();
    const { service, webhook, list, allDelivered } = await startSending(receiver);
    const payFifty = (name) =>
      Promise.all([..."0123456789"].map((game) => service.settleGame(win(name + game, 20, ..."abcde"))));
    await Promise.all(["x", "y", "z"].map(payFifty));
    await allDelivered();

    receiver.answer = ({ gameId }, response) => gameId === "quick" && response.end();
    await webhook.resendDeliveries({ sequences: receiver.sequences() });
    await payFifty("slow");
    await expect.poll(() => receiver.requests.length).toBe(150 + 100 + 50);
    await service.settleGame(win("quick", 20, "ada"));

    await expect.poll(list).toMatchObject({ pendingCount: 200 });
    expect(await redis.client.hlen(WEBHOOK_KEYS.attempts), "attempts that have timed out").toBe(0);
  });

  it("gets no job again while it is overdue only because its queue is long", async () => {
    const receiver = await startReceiver(() => {});
    const { service } = await startSending(receiver);
    await Promise.all(
      Array.from({ length: 40 }, (_, game) => service.settleGame(win(`g${game}`, 20, ..."abcde"))),
    );
    await expect.poll(() => receiver.requests.length).toBe(100);

    const runNow = vi.spyOn(JobQueue.prototype, "runNow");
    const countWaiting = vi.spyOn(JobQueue.prototype, "countWaiting");
    // Each sweep asks both queues, and by the third every entry is overdue.
    await expect.poll(() => countWaiting.mock.calls.length).toBeGreaterThanOrEqual(6);

    expect(runNow).not.toHaveBeenCalled();
  });

  it("outlives the loss of its jobs", async () => {
    const receiver = await startReceiver(withStatus(500));
    const first = await startSending(receiver);
    await first.service.settleGame(win("g", 20, "ada", "ben"));
    await expect.poll(() => receiver.requests.length).toBeGreaterThan(0);
    await first.running.stop();

    await redis.client.del(await redis.client.keys("ladders:{webhook*"));
    Object.assign(receiver, { answer: withStatus(200), requests: [] });

    await (await startSending(receiver)).allDelivered();
    expect(receiver.sequences()).toEqual([1, 2]);
  });

  it("fails after three days, shows in the metric, and gets three more when it is resent", async () => {
    const receiver = await startReceiver(withStatus(503));
    const { service, webhook, list, allDelivered } = await startSending(receiver);
    const oldestSeconds = async () =>
      (await register.getSingleMetric("ladders_webhook_oldest_undelivered_seconds").get()).values[0].value;
    const history = { count: 80, lastError: "", failingSince: Date.now() - 3 * DAY_MS - 1000 };
    await redis.client.hset(WEBHOOK_KEYS.attempts, 1, JSON.stringify(history));

    await service.settleGame(win("g", 20, "ada"));
    await expect.poll(list).toMatchObject({
      pendingCount: 0,
      failedCount: 1,
      deliveries: [{ failed: true, attempts: 81, nextAttemptTime: undefined }],
    });
    await expect.poll(oldestSeconds).toBeGreaterThan(0);

    expect(await webhook.resendDeliveries({})).toEqual({ count: 1 });
    await expect.poll(async () => (await list()).deliveries[0].attempts).toBeGreaterThan(81);
    expect(await list()).toMatchObject({ pendingCount: 1, failedCount: 0 });

    receiver.answer = withStatus(200);
    await allDelivered();
    await expect.poll(oldestSeconds).toBe(0);
  });

  it("is sent again if it is resent while an attempt is under way", async () => {
    const open = [];
    const receiver = await startReceiver((_entry, response) => open.push(response));
    const { service, webhook, allDelivered } = await startSending(receiver);
    await service.settleGame(win("g", 20, "ada"));

    for (const count of [1, 2]) {
      await expect.poll(() => open.length).toBe(count);
      expect(await webhook.resendDeliveries({ sequences: [1, 1] })).toEqual({ count: 1 });
    }
    receiver.answer = withStatus(200);
    for (const response of open) response.end();

    await allDelivered();
    expect(receiver.sequences()).toEqual([1, 1, 1]);
  });

  it("is retried within a second, then ever more rarely, for three days", () => {
    const pauses = [];
    let failingForMs = 0;
    for (let pause = retryDelayMs(0); pause; pause = retryDelayMs(failingForMs)) {
      pauses.push(pause);
      failingForMs += pause;
    }

    expect(pauses[0]).toBeLessThanOrEqual(1000);
    expect(Math.max(...pauses)).toBeLessThanOrEqual(3600_000);
    expect(pauses.length).toBeLessThan(100);
    expect(Math.floor(failingForMs / DAY_MS)).toBe(3);
  });
});

describe("the webhook", () => {
  it("gets what any replica appends from its first start on, also while it was off", async () => {
    const receiver = await startReceiver();
    const without = await startSending({ env: {} });
    await without.service.settleGame(win("before", 20, "ada"));
    expect(await redis.client.keys("*webhook*")).toEqual([]);

    const first = await startSending(receiver);
    await without.service.settleGame(win("alongside", 20, "ada"));
    await first.allDelivered();
    await first.running.stop();
    await without.service.settleGame(win("off", 20, ..."abc"));

    const page = await without.list({ pageSize: 2 });
    const rest = await without.list({ pageToken: page.nextPageToken });
    expect(page).toMatchObject({ enabled: false, pendingCount: 3, failedCount: 0 });
    expect([page, rest].map(({ deliveries }) => deliveries.map(({ entry }) => entry.sequence))).toEqual([
      [3, 4],
      [5],
    ]);
    await expect(without.webhook.resendDeliveries({})).rejects.toThrow("NO_WEBHOOK");

    const second = await startSending(receiver);
    await second.allDelivered();
    expect(receiver.sequences()).toEqual([2, 3, 4, 5]);

    await expect(second.webhook.resendDeliveries({ sequences: [1, 6] })).rejects.toThrow(
      "INVALID_REQUEST: sequences has 6, but the ledger ends at 5",
    );
    await second.webhook.resendDeliveries({ sequences: [1] });
    await expect.poll(receiver.sequences).toEqual([1, 2, 3, 4, 5]);
  });

  it("gets an entry that was appended before its sender first reached Redis", async () => {
    const connection = await connectLikeService(redis);
    await new Ledger(connection, { hasWebhook: true }).settle(win("g", 20, "ada"), {
      winnerCents: 1,
      bumperCents: [],
    });

    const receiver = await startReceiver();
    await startSending(receiver);

    await expect.poll(receiver.sequences).toEqual([1]);
  });

  it.for([
    ["https://shop.example/", "", "LADDERS_WEBHOOK_SECRET must be set"],
    ["", SECRET, "LADDERS_WEBHOOK_URL must be set"],
    ["shop.example/hunter2", SECRET, "LADDERS_WEBHOOK_URL must be an http or https URL"],
    ["ftp://a:hunter2@shop.example/", SECRET, "LADDERS_WEBHOOK_URL must be an http or https URL"],
    ["https://a:hunter2%@shop.example/", SECRET, "LADDERS_WEBHOOK_URL must have its user and password"],
    ["https://shop.example/", "hunter22".repeat(8), "LADDERS_WEBHOOK_SECRET must be whsec_"],
    ["https://shop.example/", "whsec_hunter22", "LADDERS_WEBHOOK_SECRET must be whsec_"],
    [
      "https://shop.example/",
      `${SECRET},whsec_${"hunter2!".repeat(8)}`,
      "LADDERS_WEBHOOK_SECRET must be whsec_",
    ],
  ])("refuses bad settings %# by name, and doesn't quote them", ([url, secret, message]) => {
    const env = {
      LADDERS_TOKEN_SECRET: "s".repeat(32),
      LADDERS_WEBHOOK_URL: url,
      LADDERS_WEBHOOK_SECRET: secret,
    };

    expect(() => readPrizeSettings(env)).toThrow(message);
    expect(() => readPrizeSettings(env)).not.toThrow("hunter2");
  });
});
