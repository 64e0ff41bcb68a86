import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { proto, signUp } from "@ladders/client";
import { SERVICES } from "@ladders/contracts";
import { afterAll, describe, expect, it } from "vitest";
import { needProgram, startStack, temporaryFolder } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { readMetric } from "../support/read-metric.js";
import { outcomeOf, setTable, shortPayingGame, withClock } from "../support/table.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const backOffice = await startWebhookReceiver();
afterAll(backOffice.stop);
const stack = await startStack({
  replicas: { web: 0 },
  env: { ...backOffice.env, LADDERS_LOG_LEVEL: "debug" },
});
afterAll(stack.stop);

const [[board], [game], [prize]] = ["board", "game", "prize"].map((name) => stack.processes[name]);

const metricsOf = async ({ metricsUrl }) => (await (await fetch(metricsUrl)).text()).split("\n");
const allMetrics = async () => (await Promise.all([board, game, prize].map(metricsOf))).flat();
const metricsAtStart = await allMetrics();

const { campaignId, operator } = await openCampaign(stack);
const guest = await signUp(stack.anonymous, "Ann");
await guest.game.createGame({}, { requestId: "follow-me" });
await outcomeOf(guest.game.roll({ gameId: "nowhere" }));
const [paid, idle] = [
  await setTable(stack, shortPayingGame([6, 6], [1, 1])),
  await setTable(stack, withClock(100)),
];
await paid.playRound();
await paid.playRound();
await Promise.all([paid.allEvents(), idle.allEvents()]);

describe("metrics", () => {
  it("count calls, games, evictions and money", async () => {
    const service = 'service="ladders.game.v1.GameService"';

    await expect
      .poll(() => metricsOf(game))
      .toEqual(
        expect.arrayContaining([
          `ladders_calls_total{${service},method="Roll",outcome="OK"} 4`,
          `ladders_calls_total{${service},method="Roll",outcome="GAME_NOT_FOUND"} 1`,
          `ladders_call_seconds_count{${service},method="Roll"} 5`,
          "ladders_moves_total 4",
          "ladders_live_games 1",
          "ladders_stored_games 3",
          "ladders_stored_games_limit 200000",
          "ladders_unpaid_games 0",
          "ladders_oldest_unpaid_game_seconds 0",
          'ladders_redis_up{service="game-service"} 1',
          "ladders_open_streams 0",
          "ladders_commit_conflicts_total 0",
          "ladders_evictions_total 2",
          "ladders_timer_lateness_seconds_count 2",
        ]),
      );
    expect(await metricsOf(prize)).toContain('ladders_paid_cents_total{currency="PLAY"} 101000');
  });
});

describe("the files for monitoring", () => {
  const folder = fileURLToPath(new URL("../../monitoring", import.meta.url));
  const read = (name) => readFileSync(join(folder, name), "utf8");

  const rules = [...read("alerts.yml").matchAll(/alert: (\w+)\s+expr:[ |]+(.+?)\s+(?:for|labels):/gs)];
  const queries = JSON.parse(read("dashboard.json")).panels.flatMap(({ targets = [] }) =>
    targets.map(({ expr }) => expr),
  );

  /** Each metric that a query names, with the labels that it must have. Prometheus itself adds `up`. */
  function selectorsIn(query) {
    const bare = query.replace(/\[.*?\]|\b(by|on) \(.*?\)|\b(and|or|offset)\b/g, "");
    return [...bare.matchAll(/\b([a-z_]\w*)\b(?! *\()(\{.*?\})?/g)]
      .map(([, name, labels = ""]) => ({ name, labels: labels.match(/\w+=".*?"/g) ?? [] }))
      .filter(({ name }) => name !== "up");
  }

  const missingFrom = (lines, selectors) =>
    selectors.filter(
      ({ name, labels }) =>
        !lines.some(
          (line) => /^\w+/.exec(line)?.[0] === name && labels.every((label) => line.includes(label)),
        ),
    );

  it("alert on series that exist before the first call, or as soon as their campaign does", async () => {
    const missing = missingFrom(
      metricsAtStart,
      rules.flatMap(([, , query]) => selectorsIn(query)),
    );

    expect(rules).toHaveLength(read("alerts.yml").match(/- alert:/g).length);
    expect([...new Set(missing.map(({ name }) => name))].sort()).toEqual([
      "ladders_campaign_budget_cents",
      "ladders_campaign_paid_cents",
      "ladders_campaign_state",
    ]);
    await expect.poll(async () => missingFrom(await allMetrics(), missing)).toEqual([]);
  });

  it("chart only metrics that are exported", async () => {
    expect(queries.filter((query) => selectorsIn(query).length === 0)).toEqual([]);
    await expect.poll(async () => missingFrom(await allMetrics(), queries.flatMap(selectorsIn))).toEqual([]);
  });

  it("have a test and a line in the docs for every alert", () => {
    const names = rules.map(([, name]) => name).sort();

    for (const file of ["alerts.test.yml", "../docs/monitoring.md"])
      expect([...new Set(read(file).match(/\bLadders[A-Z]\w+/g))].sort()).toEqual(names);
  });

  it("are all mounted by Compose's profile", () => {
    const mounted = read("../docker-compose.yml").match(/(?<=- \.\/monitoring\/)[^:]+/g);
    const files = readdirSync(folder, { recursive: true }).filter((name) => /^[^.]+\.(yml|json)$/.test(name));

    expect(mounted.sort()).toEqual(files.sort());
  });

  const promtool = needProgram("promtool");

  it.skipIf(!promtool)("pass promtool, which also parses the dashboard's queries", () => {
    const asRules = join(temporaryFolder(), "queries.json");
    const records = queries.map((query, index) => ({
      record: `query${index}`,
      expr: query.replaceAll("$__rate_interval", "1m"),
    }));
    writeFileSync(asRules, JSON.stringify({ groups: [{ name: "dashboard", rules: records }] }));

    for (const args of [
      ["check", "config", "prometheus.yml"],
      ["test", "rules", "alerts.test.yml"],
      ["check", "rules", asRules],
    ]) {
      const { status, stdout, stderr } = spawnSync(promtool, args, { cwd: folder, encoding: "utf8" });
      expect(status, stdout + stderr).toBe(0);
    }
  });
});

describe("logs", () => {
  const methodsOf = (requestId) =>
    [game, board, prize].map((each) =>
      each
        .logs()
        .filter((line) => line.requestId === requestId)
        .map((line) => line.method ?? line.msg),
    );

  it("follow a request and a settlement across the services", async () => {
    await expect
      .poll(() => methodsOf("follow-me"))
      .toEqual([["CreateGame"], ["GenerateBoard"], ["GetPrizeTable"]]);
    await expect.poll(() => methodsOf(`settle-${paid.gameId}`)).toEqual([["game paid"], [], ["SettleGames"]]);
  });

  it("name the game, the player and the campaign of a call", async () => {
    const player = await stack.newPlayer();
    const { playerId } = player;
    const { id: gameId } = (await player.game.quickJoin({ campaignId })).game;
    await player.game.joinGame({ gameId });
    const kind = proto.LedgerEntryKind.LEDGER_ENTRY_KIND_CORRECTION;
    await operator.prize.adjustWallet({ requestId: "case-1", playerId, kind, cents: 1 });

    const lines = [
      { method: "CreatePlayer", playerId: guest.playerId },
      { method: "CreateCampaign", campaignId },
      { method: "CreateGame", gameId: paid.gameId },
      { method: "Roll", gameId: "nowhere", playerId: guest.playerId },
      { method: "WatchGame", gameId: paid.gameId },
      { method: "SettleGames", gameIds: [paid.gameId] },
      { method: "QuickJoin", gameId, playerId, campaignId },
      { method: "HoldSeats", gameIds: [gameId], campaignIds: [campaignId] },
      { method: "JoinGame", gameId, playerId, campaignId },
      { method: "AdjustWallet", playerId, caller: "test-operator" },
    ];
    await expect
      .poll(() => [...game.logs(), ...prize.logs()])
      .toEqual(expect.arrayContaining(lines.map((line) => expect.objectContaining(line))));
  });

  it("are JSON lines that hold no token, secret or seed, even at the debug level and in the wrong field", async () => {
    const seed = "a-seed-of-my-own";
    await guest.game.quickJoin({ clientSeed: seed });
    await guest.board.generateBoard({ spec: { seed } });

    const methods = Object.entries(SERVICES).flatMap(([service, { definition }]) =>
      Object.entries(definition.methods).flatMap(([key, method]) =>
        method.responseStream ? [] : { service, key, ...method },
      ),
    );
    for (const { service, key, requestType } of methods) {
      const texts = Object.entries(requestType.create()).filter(([, value]) => value === "");
      const request = Object.fromEntries(texts.map(([field]) => [field, guest.token]));
      await outcomeOf(operator[service][key](request, { requestId: "misplaced" }));
    }
    await expect
      .poll(() => methodsOf("misplaced").flat())
      .toEqual(expect.arrayContaining(methods.map(({ name }) => name)));

    const text = [game, board, prize].map((each) => each.logText()).join("");

    for (const line of text.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("level");
    for (const secret of [
      guest.token.split(".")[2],
      operator.token.split(".")[2],
      stack.secret,
      seed,
      (await paid.read()).diceSeed,
    ])
      expect(text).not.toContain(secret);
  });
});

it("a prize that can't be paid has an age", async () => {
  const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
  await prize.stop("SIGKILL");
  await table.playRound();
  await table.playRound();

  await expect.poll(() => readMetric(game, "ladders_oldest_unpaid_game_seconds")).toBeGreaterThan(0);
});
