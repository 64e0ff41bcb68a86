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
import { pauseMs, retryDelayMs } from "./backoff.js";
import { Deliveries } from "./deliveries.js";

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
    const { undelivered, due, attempts } = WEBHOOK_KEYS;
    expect(await redis.client.exists(undelivered, due.first, due.retry, attempts)).toBe(0);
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

  it("has its amounts even when they are 0, and uses the connection of the one before", async () => {
    const ports = new Set();
    const receiver = await startReceiver((_entry, response) => {
      ports.add(response.socket.remotePort);
      response.end("thanks");
    });
    const { service, webhook, allDelivered } = await startSending(receiver);

    await service.settleGame({ ...win("g", 20, "ada"), prizeTable: { winnerCents: 0, bumperCents: [] } });
    await allDelivered();
    await webhook.resendDeliveries({ sequences: [1] });
    await allDelivered();

    expect(receiver.requests.map(({ data }) => [data.cents, data.balanceCents])).toEqual([
      [0, 0],
      [0, 0],
    ]);
    expect(ports.size).toBe(1);
  });

  it("is due at once and backs off, although Redis's clock has been set back", async () => {
    const receiver = await startReceiver(withStatus(500));
    await new Ledger(await connectLikeService(redis), { hasWebhook: true }).settle(win("g", 20, "ada"), {
      winnerCents: 1,
      bumperCents: [],
    });
    await new Deliveries(await connectLikeService(redis)).collect();
    expect(Number(await redis.client.zscore(WEBHOOK_KEYS.due.first, 1))).toBeLessThan(Date.now() - DAY_MS);

    const history = { count: 1, lastError: "", failingSince: Date.now() + DAY_MS };
    await redis.client.hset(WEBHOOK_KEYS.attempts, 1, JSON.stringify(history));
    await startSending(receiver);

    const failingSince = async () =>
      JSON.parse(await redis.client.hget(WEBHOOK_KEYS.attempts, 1)).failingSince;
    await expect.poll(failingSince).toBeLessThan(history.failingSince - DAY_MS / 2);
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

describe("the receiver", () => {
  it("has 30 s to answer, after which its request is closed and the entry is sent again", async () => {
    const limit = new AbortController();
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) =>
      ms === 30_000 && !limit.signal.aborted ? limit.signal : timeout(ms),
    );
    const responses = [];
    const receiver = await startReceiver((_entry, response) => responses.push(response));
    const { service, list, allDelivered } = await startSending(receiver);

    await service.settleGame(win("g", 20, "ada"));
    await expect.poll(receiver.sequences).toEqual([1]);
    expect((await list()).deliveries).toMatchObject([{ attempts: 0 }]);

    limit.abort();
    await expect.poll(list).toMatchObject({
      deliveries: [{ attempts: 1, failed: false, lastError: "the receiver didn't answer within 30 s" }],
    });
    await expect.poll(() => responses.map(({ closed }) => closed)).toEqual([true, false]);
    responses[1].end();
    await allDelivered();
  });

  it("gets nothing from any replica for as long as its Retry-After says, unless an operator resends", async () => {
    const receiver = await startReceiver((_entry, response) =>
      response.writeHead(429, { "retry-after": 120 }).end(),
    );
    const [first, second] = [await startSending(receiver), await startSending(receiver)];
    const soonest = Date.now() + 120_000;
    const waiting = async () =>
      (await second.list()).deliveries.filter(({ nextAttemptTime }) => nextAttemptTime >= soonest);

    await first.service.settleGame(win("g", 20, "ada"));
    await expect.poll(waiting).toHaveLength(1);
    expect((await second.list()).pauseEndTime.getTime()).toBeGreaterThanOrEqual(soonest);
    await first.running.stop();
    await second.service.settleGame(win("h", 20, "ben"));
    await expect.poll(waiting).toMatchObject([{ attempts: 1 }, { attempts: 0 }]);
    expect(receiver.sequences()).toEqual([1]);

    receiver.answer = withStatus(200);
    await second.webhook.resendDeliveries({});
    await second.allDelivered();
    expect(receiver.sequences()).toEqual([1, 1, 2]);
  });

  it("gets nothing from any replica after a 410, until an operator resends", async () => {
    const receiver = await startReceiver(withStatus(410));
    const [first, second] = [await startSending(receiver), await startSending(receiver)];

    await first.service.settleGame(win("g", 20, "ada"));
    await expect.poll(first.list).toMatchObject({ failedCount: 1, stopTime: expect.any(Date) });
    await first.running.stop();
    receiver.answer = withStatus(200);
    await second.service.settleGame(win("h", 20, "ben"));
    await expect
      .poll(second.list)
      .toMatchObject({ failedCount: 2, deliveries: [{ attempts: 1 }, { attempts: 0 }] });
    expect(receiver.sequences()).toEqual([1]);

    expect(await second.webhook.resendDeliveries({})).toEqual({ count: 2 });
    await second.service.settleGame(win("i", 20, "cy"));
    await second.allDelivered();
    expect(receiver.sequences()).toEqual([1, 1, 2, 3]);
  });

  it.for([
    [{ status: 429 }, 0, 1000],
    [{ status: 502 }, 8000, 8000],
    [{ status: 504 }, DAY_MS, 60_000],
    [{ status: 500 }, 8000, 0],
    [{ status: 503, retryAfter: "120" }, 0, 120_000],
    [{ status: 503, retryAfter: "Mon, 01 Mar 2027 09:35:00 GMT" }, 0, 300_000],
    [{ status: 429, retryAfter: "Mon, 01 Mar 2027 09:00:00 GMT" }, 0, 1000],
    [{ status: 429, retryAfter: "soon" }, 0, 1000],
    [{ status: 429, retryAfter: "9".repeat(400) }, 0, DAY_MS],
  ])("gets the pause that answer %# calls for", ([failure, overloadedForMs, expectedMs]) => {
    expect(pauseMs(failure, overloadedForMs, Date.parse("2027-03-01T09:30Z"))).toBe(expectedMs);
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
