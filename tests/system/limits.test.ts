import { Client, credentials, Metadata } from "@grpc/grpc-js";
import { playEagerly, proto, signUp, watchGame } from "@ladders/client";
import { Metadata as Headers } from "nice-grpc-common";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { startStack } from "../stack/index.js";
import { collect, GAME_STATUS_FINISHED, onBoard, outcomeOf, sequences, setTable } from "../support/table.js";

const stack = await startStack({
  replicas: { game: 2, web: 0 },
  env: {
    LADDERS_RATE_LIMITS: "on",
    LADDERS_SIGN_UPS_PER_MINUTE: "3",
    LADDERS_NEW_GAMES_PER_MINUTE: "3",
    LADDERS_MAX_STREAMS_PER_CALLER: "2",
    LADDERS_MAX_PENDING_CALLS: "2",
    LADDERS_MAX_BACKLOG_BYTES: "16384",
    LADDERS_MAX_MESSAGE_BYTES: "4096",
    LADDERS_MAX_PAGE_SIZE: "2",
  },
  serviceEnv: { prize: { LADDERS_READS_PER_SECOND: "1", LADDERS_MAX_PAGE_SIZE: "100" } },
});
afterAll(stack.stop);

const [first, second] = stack.processes.game;
const replicas = [first, second].map(({ address }) => stack.connect({ game: address }));
const onFirst = (player) => replicas[0].withToken(player.token);

async function inTurns(count, call) {
  const outcomes = [];
  for (let turn = 0; turn < count; turn++) outcomes.push(await outcomeOf(call(replicas[turn % 2], turn)));
  return outcomes;
}

describe("rates", () => {
  const from = (address) => ({ metadata: Headers({ "x-forwarded-for": address }) });

  it("of sign-ups are shared by the replicas, and a caller can't claim another address", async () => {
    const outcomes = await inTurns(5, ({ game }, turn) =>
      game.createPlayer({ name: "Ann" }, from(`192.0.2.${turn}`)),
    );

    expect(outcomes).toEqual(["OK", "OK", "OK", "RATE_LIMITED", "RATE_LIMITED"]);
    await expect(signUp(stack.anonymous, "Ann")).rejects.toMatchObject({
      code: 8,
      detail: expect.stringMatching(/try again in \d+ s/),
    });
  });

  it("of sign-ups count the caller behind a trusted proxy", async () => {
    await second.restart("SIGTERM", { LADDERS_TRUSTED_PROXIES: "127.0.0.0/8" });
    const { game } = stack.connect({ game: second.address });
    const signUpFrom = (address) => game.createPlayer({ name: "Ann" }, from(address));

    expect(await inTurns(4, (_, turn) => signUpFrom(`192.0.2.${turn}, 198.51.100.1`))).toEqual([
      "OK",
      "OK",
      "OK",
      "RATE_LIMITED",
    ]);
    expect(await outcomeOf(signUpFrom("198.51.100.2"))).toBe("OK");
  });

  it("of new games are per token, and a retry costs nothing", async () => {
    const [ann, ben] = await Promise.all([stack.newPlayer(), stack.newPlayer()]);
    const create = (replica, turn) =>
      replica.withToken(ann.token).game.createGame({ requestId: `${turn % 4}` });

    expect(await inTurns(6, create)).toEqual(["OK", "OK", "OK", "RATE_LIMITED", "OK", "OK"]);
    expect(await outcomeOf(ben.game.createGame({}))).toBe("OK");
  });
});

describe("one player's", () => {
  it("parked rolls are bounded, cost the others nothing, and free their slots when cancelled", async () => {
    const table = await setTable(stack, { seats: 3 });
    const [ann, ben] = table.players.map(onFirst);
    await table.roll(ann);
    const cancelling = new AbortController();
    const park = () =>
      ann.game.roll({ gameId: table.gameId, moveNumber: 2, wait: true }, { signal: cancelling.signal });

    const parked = Promise.allSettled([park(), park()]);
    await expect.poll(() => outcomeOf(table.roll(ann, 1))).toBe("RATE_LIMITED");
    expect(await outcomeOf(table.roll(ben))).toBe("OK");

    cancelling.abort();
    await parked;
    await expect.poll(() => outcomeOf(table.roll(ann, 1))).toBe("OK");
  });

  it("streams are bounded, and a closed one frees its slot", async () => {
    const { gameId, players } = await setTable(stack);
    const [ann, ben] = players.map(onFirst);
    const streams = [];
    const watch = (player) => {
      streams.push(player.game.watchGame({ gameId }));
      return outcomeOf(streams.at(-1).next());
    };
    onTestFinished(() => Promise.all(streams.map((stream) => stream.return())));

    expect([await watch(ann), await watch(ann), await watch(ann), await watch(ben)]).toEqual([
      "OK",
      "OK",
      "RATE_LIMITED",
      "OK",
    ]);
    await streams[0].return();
    await expect.poll(() => watch(ann)).toBe("OK");
  });
});

describe("a reader who stops reading", () => {
  it("is cut off with no gap, delays nobody, and can resume", async () => {
    const table = await setTable(stack, { seats: 5, ...onBoard({ size: 4000 }) });
    const raw = new Client(first.address, credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });
    onTestFinished(() => raw.close());

    const stream = raw.makeServerStreamRequest(
      "/ladders.game.v1.GameService/WatchGame",
      (request) => Buffer.from(proto.WatchGameRequest.encode(request).finish()),
      proto.WatchGameResponse.decode,
      { gameId: table.gameId, afterSequence: 0 },
      new Metadata(),
    );
    const heard = [];
    const ending = new Promise((resolve) => stream.on("error", resolve).on("end", resolve));
    await new Promise((resolve) =>
      stream.on("data", ({ events }) => heard.push(...events)).once("data", () => resolve(stream.pause())),
    );

    // These are honest eager players, with every limit on and far below its default.
    const [game] = await Promise.all(
      table.players.map((player) => playEagerly(onFirst(player), table.gameId)),
    );
    expect(game.status).toBe(GAME_STATUS_FINISHED);

    stream.resume();
    expect(await ending).toMatchObject({ code: 8, details: expect.stringContaining("READER_TOO_SLOW") });
    const rest = await collect(
      watchGame(stack.anonymous, table.gameId, { afterSequence: heard.at(-1).sequence }),
    );
    expect([...heard, ...rest].map(({ sequence }) => sequence)).toEqual(sequences(1, game.sequence));
  });
});

describe("sizes", () => {
  it("of messages are limited", async () => {
    await expect(stack.anonymous.game.getGame({ gameId: "x".repeat(5000) })).rejects.toMatchObject({
      code: 8,
      detail: expect.stringContaining("larger than max"),
    });
  });

  it("of pages are lowered to the limit", async () => {
    for (let count = 0; count < 3; count++) await setTable(stack);

    expect((await stack.anonymous.game.listGames({ pageSize: 1000 })).games).toHaveLength(2);
  });

  it("of the store stop new games, and no game under way", async () => {
    const table = await setTable(stack);
    await first.restart("SIGTERM", { LADDERS_MAX_STORED_GAMES: "1" });

    expect(await outcomeOf(onFirst(table.operator).game.createGame({}))).toBe("TOO_MANY_GAMES");
    expect(await outcomeOf(table.roll(onFirst(table.players[0]), 1))).toBe("OK");
  });
});

it("game-service learns the prize table while its address has read too much of prize-service", async () => {
  const { prize } = await stack.service();
  for (let count = 0; count < 100; count++) {
    const winners = [{ playerId: `p${count}`, name: "Ann", moves: 20 }];
    await prize.settleGame({ gameId: `g${count}`, shortestMoves: 7, winners });
  }
  await stack.anonymous.prize.getLeaderboard({ pageSize: 100 });

  await second.restart("SIGTERM");
  const { token } = await stack.newPlayer();

  expect((await replicas[1].withToken(token).game.createGame({})).game.paysPrizes).toBe(true);
});
