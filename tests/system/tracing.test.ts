import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, playEagerly, proto } from "@ladders/client";
import { Metadata } from "nice-grpc-common";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { LaddersProcess } from "../stack/index.js";
import { openStack } from "../stack/stack.js";
import { openCampaign } from "../support/campaign.js";
import { startOtlpReceiver } from "../support/otlp-receiver.js";
import { setTable, shortPayingGame } from "../support/table.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

async function serve(services, env) {
  const server = new LaddersProcess(["serve", ...services, "--port-base", "0", "--json"], { env });
  const [line] = await server.printed(/.*\n/);
  const logs = () => (server.stderr.match(/^\{.*\}$/gm) ?? []).map((text) => JSON.parse(text));
  return { server, addresses: JSON.parse(line), logs };
}

const otlp = await startOtlpReceiver();
afterAll(otlp.stop);

describe("with all the services in one process", async () => {
  const backOffice = await startWebhookReceiver();
  const folder = mkdtempSync(join(tmpdir(), "ladders-tracing-"));
  const secret = randomBytes(32).toString("hex");
  const { server, addresses, logs } = await serve([], {
    ...backOffice.env,
    LADDERS_DATA_DIR: folder,
    LADDERS_TOKEN_SECRET: secret,
    LADDERS_LOG_LEVEL: "debug",
    OTEL_EXPORTER_OTLP_ENDPOINT: otlp.httpUrl,
    OTEL_BSP_SCHEDULE_DELAY: "20",
  });
  const { board, game, prize, web } = addresses;
  const stack = openStack({ addresses: { board, game, prize }, webUrl: web, secret });

  afterAll(async () => {
    stack.close();
    await server.stop();
    await backOffice.stop();
    rmSync(folder, { recursive: true });
  });

  /** Calls through the gateway, in a new trace of the caller's. Returns that trace's id. */
  async function callInTrace(method, request, { token }, flags = "01") {
    const traceId = randomBytes(16).toString("hex");
    await fetch(`${web}/ladders.game.v1.GameService/${method}`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        authorization: `Bearer ${token}`,
        traceparent: `00-${traceId}-00000000000000a1-${flags}`,
      },
      body: JSON.stringify(request),
    }).then((response) => response.text());
    return traceId;
  }

  const label = ({ resource, name }) => `${resource["service.name"]} ${name.replace(/.*\//, "")}`;
  const spanOf = (spanId) => otlp.spans.find((span) => span.spanId === spanId);
  const pathTo = (span) => (span ? [...pathTo(spanOf(span.parentId)), label(span)] : []);
  const findSpan = (traceId, text) =>
    otlp.spans.find((span) => span.traceId === traceId && label(span) === text);

  /** The trace and the span that each request to the webhook named, for the entries that match. */
  const tracesAtWebhook = (isWanted) =>
    backOffice.attempts
      .filter(({ data }) => isWanted(data))
      .map(({ traceparent }) => ({
        traceId: traceparent.split("-")[1],
        span: spanOf(traceparent.split("-")[2]),
      }));

  const PAYMENT = ["game-service SettleGames", "prize-service SettleGames", "prize-service POST webhook"];

  it("the rolls that end two games at once each lead to their own webhook, in spans and in the log", async () => {
    const tables = await Promise.all([1, 2].map(() => setTable(stack, shortPayingGame([6, 6], [1, 1]))));
    for (const table of tables) {
      await table.playRound();
      await table.roll(table.players[1]);
    }

    const traceIds = await Promise.all(
      tables.map(({ gameId, players }) => callInTrace("Roll", { gameId }, players[0])),
    );

    for (const [index, { gameId, players }] of tables.entries()) {
      const traceId = traceIds[index];
      await expect
        .poll(() =>
          tracesAtWebhook((entry) => entry.gameId === gameId).map(({ traceId, span }) => [
            traceId,
            pathTo(span),
          ]),
        )
        .toEqual([[traceId, ["web-gateway Roll", "game-service Roll", ...PAYMENT]]]);

      expect(findSpan(traceId, "web-gateway Roll").parentId).toBe("00000000000000a1");
      expect(findSpan(traceId, "game-service Roll").attributes).toMatchObject({
        "ladders.game_id": gameId,
        "ladders.player_id": players[0].playerId,
        "rpc.response.status_code": "OK",
      });
      await expect
        .poll(() =>
          logs()
            .filter((line) => line.trace_id === traceId)
            .map((line) => `${line.service} ${line.method ?? line.msg}`)
            .sort(),
        )
        .toEqual([
          "game-service Roll",
          "game-service game paid",
          "prize-service SettleGames",
          "web-gateway call",
        ]);
    }
  });

  it("a game that is won on a WebSocket leads there too, and so does each attempt at its webhook", async () => {
    backOffice.answer = () => {
      backOffice.answer = () => 204;
      return 503;
    };
    const { gameId, players } = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const onSocket = stack.connect({ socket: web });

    const [{ diceSeed }] = await Promise.all(
      players.map(({ token }) => playEagerly(onSocket.withToken(token), gameId)),
    );

    const path = ["web-gateway Play", "game-service Play", ...PAYMENT];
    await expect
      .poll(() =>
        tracesAtWebhook((entry) => entry.gameId === gameId).map(({ span }) => [pathTo(span), span?.failed]),
      )
      .toEqual([
        [path, true],
        [path, false],
      ]);

    const [{ traceId }] = tracesAtWebhook((entry) => entry.gameId === gameId);
    await expect
      .poll(logs)
      .toContainEqual(
        expect.objectContaining({ level: "warn", trace_id: traceId, gameId, playerId: players[0].playerId }),
      );
    for (const hidden of [
      diceSeed,
      secret,
      players[0].token.split(".")[2],
      backOffice.env.LADDERS_WEBHOOK_URL,
    ])
      expect(otlp.text() + server.stderr).not.toContain(hidden);
  });

  it("a new game leads to its board and its campaign, and a seat to its hold", async () => {
    const { campaignId, operator } = await openCampaign(stack);
    const [ann, ben] = await Promise.all([stack.newPlayer(), stack.newPlayer()]);

    const creation = await callInTrace("CreateGame", { campaignId }, operator);
    const [{ id: gameId }] = (await operator.game.listGames({ campaignId })).games;
    const joining = await callInTrace("JoinGame", { gameId }, ann);
    await ben.game.joinGame({ gameId });
    const start = await callInTrace("StartGame", { gameId }, ann);

    for (const [traceId, first, service, last] of [
      [creation, "CreateGame", "board-service", "GenerateBoard"],
      [creation, "CreateGame", "prize-service", "GetCampaign"],
      [joining, "JoinGame", "prize-service", "HoldSeats"],
      [start, "StartGame", "prize-service", "ReleaseHolds"],
    ]) {
      await expect
        .poll(() => pathTo(findSpan(traceId, `${service} ${last}`)))
        .toEqual([
          `web-gateway ${first}`,
          `game-service ${first}`,
          `game-service ${last}`,
          `${service} ${last}`,
        ]);
    }
  });

  it("a refusal is no failure, and neither an unsampled call nor the services' polling is traced", async () => {
    const player = await stack.newPlayer();

    const unsampled = await callInTrace("GetPlayer", {}, player, "00");
    const refused = await callInTrace("JoinGame", { gameId: "nowhere" }, player);

    await expect
      .poll(() => findSpan(refused, "game-service JoinGame"))
      .toMatchObject({ failed: false, attributes: { "ladders.outcome": "GAME_NOT_FOUND" } });
    expect(otlp.spans.filter(({ traceId }) => traceId === unsampled)).toEqual([]);
    expect(otlp.spans.filter(({ name, parentId }) => name.endsWith("GetPrizeTable") && !parentId)).toEqual(
      [],
    );
    await expect
      .poll(logs)
      .toContainEqual(expect.objectContaining({ method: "GetPlayer", trace_id: unsampled }));
  });

  it("a withdrawal or a correction leads to its webhook, in a new trace if the caller's is malformed", async () => {
    const { prize } = await stack.operator();
    const kind = proto.LedgerEntryKind.LEDGER_ENTRY_KIND_CORRECTION;

    await prize.adjustWallet(
      { requestId: "{case} 12", playerId: "ada", kind, cents: 5 },
      { metadata: Metadata({ traceparent: "00-nonsense" }) },
    );

    await expect
      .poll(() => tracesAtWebhook((entry) => entry.playerId === "ada").map(({ span }) => pathTo(span)))
      .toEqual([["prize-service AdjustWallet", "prize-service POST webhook"]]);
  });
});

describe("one service", () => {
  const LIST_MODULES = `import { createRequire } from "node:module";
    process.on("exit", () => console.log(JSON.stringify(Object.keys(createRequire("/").cache))));`;

  /** Starts board-service, makes a call, and stops it. */
  async function serveOneCall(env) {
    const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(LIST_MODULES)}`;
    const { server, addresses, logs } = await serve(["board"], { ...env, NODE_OPTIONS });
    const client = connect({ board: addresses.board });
    await client.board.generateBoard({});
    client.close();

    const { code, stdout } = await server.stop();
    const modules = JSON.parse(stdout.trim().split("\n").at(-1));
    const loadedOtel = modules.some((file) =>
      readFileSync(file, "utf8").includes("node_modules/@opentelemetry/"),
    );
    return { code, loadedOtel, logs: logs() };
  }

  it.each([
    ["grpc", otlp.grpcUrl],
    ["http/json", otlp.httpUrl],
  ])(
    "follows the standard settings over %s, and sends its last spans as it stops",
    async (protocol, endpoint) => {
      const outcome = await serveOneCall({
        OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
        OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
        OTEL_EXPORTER_OTLP_HEADERS: "x-api-key=a%20key",
        OTEL_SERVICE_NAME: "boards",
        OTEL_RESOURCE_ATTRIBUTES: "deployment.environment.name=staging",
      });

      expect(outcome).toMatchObject({ code: 0, loadedOtel: true });
      await expect
        .poll(() => otlp.spans.filter((span) => span.protocol === protocol))
        .toMatchObject([
          {
            name: "ladders.board.v1.BoardService/GenerateBoard",
            resource: { "service.name": "boards", "deployment.environment.name": "staging" },
            headers: { "x-api-key": "a key" },
          },
        ]);
    },
  );

  it("answers and stops although its receiver never answers", async () => {
    const silent = createServer((socket) => socket.on("error", () => {}).resume());
    await once(silent.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => silent.close());

    const outcome = await serveOneCall({
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${silent.address().port}`,
      OTEL_EXPORTER_OTLP_TIMEOUT: "3600000",
      OTEL_BSP_EXPORT_TIMEOUT: "3600000",
      OTEL_BSP_MAX_EXPORT_BATCH_SIZE: "1",
    });

    expect(outcome).toMatchObject({ code: 0, loadedOtel: true });
  });

  it("warns of spans that its receiver refuses", async () => {
    const { server, addresses, logs } = await serve(["board"], {
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${otlp.httpUrl}/elsewhere`,
      OTEL_BSP_MAX_EXPORT_BATCH_SIZE: "1",
    });
    const client = connect({ board: addresses.board });
    onTestFinished(() => Promise.all([client.close(), server.stop()]));

    await client.board.generateBoard({});

    await expect
      .poll(logs)
      .toContainEqual(
        expect.objectContaining({ msg: "spans couldn't be sent, and are lost", reason: "Not Found" }),
      );
  });

  it("serves with tracing off, and loads nothing of OpenTelemetry, if it can't follow a setting", async () => {
    expect(await serveOneCall({ OTEL_TRACES_EXPORTER: "zipkin" })).toMatchObject({
      code: 0,
      loadedOtel: false,
      logs: [{ level: "warn", reason: "OTEL_TRACES_EXPORTER must be one of otlp, console, none" }],
    });
  });
});
