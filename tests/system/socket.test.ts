import { once } from "node:events";
import { request } from "node:http";
import { playEagerly, proto } from "@ladders/client";
import { connectWeb } from "@ladders/client/web";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { type DedicatedStack, startStack } from "../stack/index.js";
import { readMetric } from "../support/read-metric.js";
import {
  collect,
  GAME_STATUS_FINISHED,
  kindOf,
  onBoard,
  outcomeOf,
  sequences,
  setTable,
  shortPayingGame,
} from "../support/table.js";

const SHOP = "https://shop.example";
const STREAMS_PER_CALLER = 3;

let stack: DedicatedStack;
const WAYS = {
  "the gateway": {
    url: () => `${stack.webUrl.replace("http", "ws")}/play`,
    server: () => stack.processes.web[0],
  },
  "game-service": {
    url: () => stack.processes.game[0].socketUrl,
    server: () => stack.processes.game[0],
  },
};

// These wait out the server's 10 s while the other tests run.
const silentSockets = {};

beforeAll(async () => {
  stack = await startStack({
    env: {
      LADDERS_ALLOWED_ORIGINS: SHOP,
      LADDERS_MAX_MESSAGE_BYTES: "4096",
      LADDERS_RATE_LIMITS: "on",
      LADDERS_MAX_STREAMS_PER_CALLER: String(STREAMS_PER_CALLER),
    },
  });
  for (const [way, { url }] of Object.entries(WAYS)) silentSockets[way] = await open(url());
});
afterAll(() => stack.stop());

const encode = ($case, value) =>
  proto.PlayRequest.encode(proto.PlayRequest.create({ action: { $case, value } })).finish();
const attach = (gameId, more = {}) => encode("attach", { gameId, ...more });
const roll = (moveNumber, wait = true) => encode("roll", { moveNumber, wait });

/** Sends the messages on a new socket, and gathers the answers as they come. */
async function open(url, messages = [], options = {}) {
  const socket = new WebSocket(url, "ladders.v1", options);
  const batches = [];
  socket.on("message", (bytes) => batches.push(proto.PlayResponse.decode(bytes)));
  const closed = new Promise((resolve) =>
    socket.on("close", (code, reason) => resolve([code, String(reason)])),
  );

  await once(socket, "open");
  for (const message of messages) socket.send(message);
  return {
    socket,
    closed,
    batches,
    events: () => batches.flatMap(({ events }) => events),
    refusals: () => batches.flatMap(({ refusals }) => refusals),
  };
}

const closedWith = (code, reason) => [code, expect.stringMatching(`^${reason}`)];
const openStreams = () => readMetric(stack.processes.game[0], "ladders_open_streams");

describe.each(Object.keys(WAYS))("a socket to %s", (way) => {
  const { url } = WAYS[way];
  const closeOf = async (...messages) => (await open(url(), messages)).closed;

  it("plays a game to its payout, with Play's events and refusals, and closes with 1000", async () => {
    const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const [ann, ben] = table.players;

    const sockets = await Promise.all([
      open(url(), [attach(table.gameId, { token: ann.token }), roll(5), roll(1), roll(1), roll(2), roll(3)]),
      open(url(), [attach(table.gameId), roll(1), roll(2)], {
        headers: { authorization: `Bearer ${ben.token}` },
      }),
    ]);

    const events = await table.allEvents();
    expect(kindOf(events.at(-1))).toBe("prizesPaid");
    for (const socket of sockets) {
      expect(await socket.closed).toEqual([1000, ""]);
      expect(socket.events()).toEqual(events);
    }
    expect(sockets[0].socket.protocol).toBe("ladders.v1");
    expect(sockets[0].refusals().map(({ reason }) => reason)).toEqual(["WRONG_MOVE_NUMBER", "GAME_OVER"]);
  });

  it("lets one watch with no token, but not roll", async () => {
    const table = await setTable(stack);
    const watcher = await open(url(), [attach(table.gameId), roll(1)]);
    await expect.poll(watcher.refusals).toMatchObject([{ moveNumber: 1, reason: "TOKEN_MISSING" }]);

    await table.operator.game.cancelGame({ gameId: table.gameId });

    expect(await watcher.closed).toEqual([1000, ""]);
    expect(watcher.events()).toEqual(await table.allEvents());
  });

  it("takes a proxy's password for no token, as WatchGame does", async () => {
    const { gameId } = await setTable(stack);
    const watcher = await open(url(), [attach(gameId)], { auth: "staging:secret" });

    await expect.poll(() => watcher.events().map(kindOf)).toContain("gameStarted");
    watcher.socket.close();
  });

  it("closes with 4000 plus the code of an error, and its reason", async () => {
    const { gameId, players } = await setTable(stack);
    const { token } = players[0];

    expect(await closeOf(attach("nowhere"))).toEqual(closedWith(4005, "GAME_NOT_FOUND: "));
    expect(await closeOf(attach(gameId, { token: "nonsense" }))).toEqual(closedWith(4016, "TOKEN_INVALID: "));
    expect(await closeOf(attach(gameId, { token: await stack.mintToken({ exp: 1 }) }))).toEqual(
      closedWith(4016, "TOKEN_EXPIRED: "),
    );
    expect(await closeOf(attach(gameId, { token: (await stack.service()).token }))).toEqual(
      closedWith(4007, "NOT_ALLOWED: "),
    );
    expect(await closeOf(attach("x".repeat(5000)))).toEqual(
      closedWith(4003, "INVALID_REQUEST: the message is larger"),
    );

    const garbage = Uint8Array.of(0x0a, 0xff);
    const attached = attach(gameId, { token });
    const invalid = [
      ["hello"],
      [garbage],
      [roll(1)],
      [attached, "hello"],
      [attached, garbage],
      [attached, attached],
      [attach(gameId, { afterSequence: 99 })],
      [attach(gameId, { keepAlive: { seconds: 0, nanos: 999e6 } })],
      [attach(gameId, { keepAlive: { seconds: 21 } })],
    ];
    for (const messages of invalid) {
      expect(await closeOf(...messages)).toEqual(closedWith(4003, "INVALID_REQUEST: "));
    }
  });

  it("answers an attach at once, and then keeps a quiet game alive", async () => {
    const table = await setTable(stack);
    const { sequence: afterSequence } = await table.read();

    const usual = await open(url(), [attach(table.gameId, { afterSequence })]);
    const lively = await open(url(), [attach(table.gameId, { afterSequence, keepAlive: { seconds: 1 } })]);

    await expect.poll(() => usual.batches.length).toBeGreaterThan(0);
    await expect.poll(() => lively.batches.length).toBeGreaterThan(usual.batches.length);
    expect([...usual.events(), ...lively.events()]).toEqual([]);
    for (const { socket } of [usual, lively]) socket.close();
  });

  it("takes pages of its own and of listed origins, and only its own path and subprotocol", async () => {
    const statusOf = (socket) =>
      once(socket, "open").then(
        () => socket.close() ?? 101,
        ({ message }) => Number(/\d+/.exec(message)),
      );
    const from = (origin, headers) => statusOf(new WebSocket(url(), "ladders.v1", { origin, headers }));

    expect(await from(SHOP)).toBe(101);
    expect(await from(`http://${new URL(url()).host}`)).toBe(101);
    expect(await from("https://games.example", { "x-forwarded-host": "games.example" })).toBe(101);
    expect(await from("https://games.example", { host: "games.example:443" })).toBe(101);
    expect(await from("https://games.example", { "x-forwarded-host": "games.example, inner" })).toBe(101);
    expect(await from("https://games.example:8443", { host: "games.example:443" })).toBe(403);
    expect(await from("https://other.example")).toBe(403);
    expect(await from("null")).toBe(403);
    expect(await statusOf(new WebSocket(url(), ["ladders.v2", "ladders.v1"]))).toBe(101);
    expect(await statusOf(new WebSocket(url()))).toBe(400);
    expect(await statusOf(new WebSocket(`${url()}s`, "ladders.v1"))).toBe(404);
  });

  it("counts among a caller's streams, and gives its slot and its parked roll up when it is dropped", async () => {
    const table = await setTable(stack);
    const [ann, ben] = table.players;
    const attached = attach(table.gameId, { token: ann.token });
    await table.roll(ann, 1);
    await expect.poll(openStreams).toBe(0);

    const sockets = [];
    while (sockets.length < STREAMS_PER_CALLER) sockets.push(await open(url(), [attached, roll(2)]));
    await expect.poll(openStreams).toBe(STREAMS_PER_CALLER);
    expect(await closeOf(attached)).toEqual(closedWith(4008, "RATE_LIMITED: "));

    for (const { socket } of sockets) socket.terminate();
    await expect.poll(openStreams).toBe(0);
    await table.roll(ben, 1);
    expect((await table.read()).seats.map(({ moves }) => moves)).toEqual([1, 1]);
  });

  it("holds a flood of rolls back, and answers each in order", async () => {
    const table = await setTable(stack, onBoard({ size: 10_000 }));
    const rolls = sequences(1, 300).map((moveNumber) => roll(moveNumber));

    const sockets = await Promise.all(
      table.players.map(({ token }) => open(url(), [attach(table.gameId, { token }), ...rolls])),
    );

    await expect.poll(async () => (await table.read()).seats.map(({ moves }) => moves)).toEqual([300, 300]);
    expect(sockets.flatMap(({ refusals }) => refusals())).toEqual([]);
    for (const { socket } of sockets) socket.close();
  });

  it("serves the client's errors as gRPC does", async () => {
    const client = stack.connect({ socket: url(), token: (await stack.newPlayer()).token });
    const play = async function* (value) {
      yield { action: { $case: "attach", value } };
    };

    await expect(collect(client.game.play(play({ gameId: "nowhere" })))).rejects.toMatchObject({
      reason: "GAME_NOT_FOUND",
      code: 5,
    });
    expect(await outcomeOf(collect(client.game.play(play({ afterSequence: -1 }))))).toBe("INVALID_REQUEST");
  });
});

it.each(Object.keys(WAYS))("%s closes a socket that never attaches", async (way) => {
  expect(await silentSockets[way].closed).toEqual(
    closedWith(4003, "INVALID_REQUEST: the stream had no first"),
  );
});

it("gRPC's Play takes the attach's token too", async () => {
  const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
  const [ann, ben] = table.players;
  async function* requests() {
    yield { action: { $case: "attach", value: { gameId: table.gameId, token: ann.token } } };
    for (const moveNumber of [1, 2]) yield { action: { $case: "roll", value: { moveNumber, wait: true } } };
  }

  const [game] = await Promise.all([
    playEagerly(ben, table.gameId),
    collect(stack.anonymous.game.play(requests())),
  ]);

  expect(game.winnerIds).toEqual([ann.playerId]);
});

it("the gateway still serves a request that offers to upgrade to HTTP/2", async () => {
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  const [response] = await once(request(`${stack.webUrl}/healthz`, { headers }).end(), "response");

  expect(response.resume().statusCode).toBe(200);
});

it.each(Object.keys(WAYS))(
  "eager players on sockets miss nothing when %s stops and comes back",
  async (way) => {
    const { url, server } = WAYS[way];
    const table = await setTable(stack, onBoard({ size: 300 }));
    const [ann, ben] = table.players;
    const webClient = connectWeb(stack.webUrl, { token: ann.token });
    onTestFinished(webClient.close);

    const heard = [];
    const connections = [];
    const playing = playEagerly(webClient, table.gameId, {
      onEvent: ({ sequence }) => heard.push(sequence),
      onConnection: (isConnected) => connections.push(isConnected),
    });
    const idle = await open(url());
    const watcher = await open(url(), [attach(table.gameId)]);
    await expect.poll(() => watcher.events().map(kindOf)).toContain("moved");
    await expect.poll(() => connections).toEqual([true]);

    expect(await server().stop()).toMatchObject({ code: 0 });
    for (const { closed } of [idle, watcher]) expect(await closed).toEqual(closedWith(4014, "UNAVAILABLE: "));
    await server().start();
    const [game] = await Promise.all([
      playing,
      playEagerly(stack.connect({ socket: url(), token: ben.token }), table.gameId),
    ]);

    expect(game.status).toBe(GAME_STATUS_FINISHED);
    expect(heard).toEqual(sequences(5, game.sequence));
    expect(connections).toEqual([true, false, true]);
  },
);

it("the sockets that share a relay each get their own game, and are all told when game-service dies", async () => {
  const tables = await Promise.all([1, 2, 3].map(() => setTable(stack)));
  const watchers = await Promise.all(
    tables.map(({ gameId, players }) =>
      open(WAYS["the gateway"].url(), [attach(gameId, { token: players[0].token }), roll(1)]),
    ),
  );
  for (const [index, { events }] of watchers.entries())
    await expect.poll(() => events().at(-1)?.event.value.playerId).toBe(tables[index].players[0].playerId);

  await stack.processes.game[0].restart("SIGKILL");

  for (const { closed } of watchers) expect(await closed).toEqual(closedWith(4014, "UNAVAILABLE: "));
});

it("a player on a socket notices a frozen server by its keep-alives, and resumes", async () => {
  const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
  const [ann, ben] = table.players;
  const connections = [];
  const playing = playEagerly(stack.connect({ socket: stack.webUrl, token: ann.token }), table.gameId, {
    keepAliveMs: 1000,
    onConnection: (isConnected) => connections.push(isConnected),
  });
  await expect.poll(() => connections.at(-1)).toBe(true);

  stack.processes.web[0].signal("SIGSTOP");
  await expect.poll(() => connections.at(-1), { timeout: 30_000 }).toBe(false);
  stack.processes.web[0].signal("SIGCONT");
  await playEagerly(ben, table.gameId);

  expect((await playing).winnerIds).toEqual([ann.playerId]);
});

it("refused rolls are answered no faster than a caller may read", async () => {
  await stack.processes.game[0].restart("SIGTERM", { LADDERS_READS_PER_SECOND: "1" });
  const { gameId } = await setTable(stack);
  const messages = [attach(gameId, { keepAlive: { seconds: 1 } }), ...Array(1000).fill(roll(1))];

  // They share one allowance, so each goes without an answer for long enough to get a keep-alive.
  const sockets = await Promise.all([1, 2, 3].map(() => open(WAYS["game-service"].url(), messages)));
  const isKeepAlive = ({ events, refusals }) => events.length + refusals.length === 0;
  await expect.poll(() => sockets[0].batches.some(isKeepAlive)).toBe(true);

  expect(sockets[0].refusals().length).toBeGreaterThan(0);
  expect(sockets[0].refusals().length).toBeLessThan(1000);
  for (const { socket } of sockets) socket.terminate();
});
