import { proto } from "@ladders/client";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  type DedicatedStack,
  LaddersProcess,
  reservePorts,
  runLadders,
  startStack,
  temporaryFolder,
} from "../stack/index.js";
import { openRedis } from "../support/open-redis.js";

const { GAME_STATUS_RUNNING, GAME_STATUS_ABANDONED } = proto.GameStatus;

let stack: DedicatedStack;
beforeAll(async () => {
  // Minted tokens must not meet a player's limit.
  const env = { LADDERS_RATE_LIMITS: "on", LADDERS_NEW_GAMES_PER_MINUTE: "1" };
  stack = await startStack({ env, replicas: { web: 0 } });
});
afterAll(() => stack.stop());

async function load(args, env = {}) {
  const outcome = await stack.ladders(["load", "--json", ...args], { env });
  return { ...outcome, report: JSON.parse(outcome.stdout) };
}

const withoutSecret = () => ({ LADDERS_TOKEN_SECRET: undefined, LADDERS_DATA_DIR: temporaryFolder() });

describe("ladders load", () => {
  /** The games that the command makes are unlisted, so they are read from the store's keys. */
  async function storedIds() {
    const redis = openRedis(stack);
    const keys = await redis.keys("ladders:game:{*}:log").finally(() => redis.disconnect());
    return keys.map((key) => /\{(.*)\}/.exec(key)[1]);
  }

  async function watchForNewGames() {
    const known = await storedIds();
    const read = async (gameId) => (await stack.anonymous.game.getGame({ gameId })).game;
    return async () => Promise.all((await storedIds()).filter((id) => !known.includes(id)).map(read));
  }

  async function startSlowGame(args = []) {
    const newGames = await watchForNewGames();
    const command = new LaddersProcess(["load", "--games", "1", "--think-ms", "3000", ...args], {
      env: stack.env,
    });
    onTestFinished(() => command.stop("SIGKILL"));

    await expect.poll(newGames, { interval: 100 }).toMatchObject([{ status: GAME_STATUS_RUNNING }]);
    return { command, newGames };
  }

  test.each([
    ["eagerly on streams", [], true],
    ["eagerly by unary calls", ["--unary"], true],
    ["with thought on streams", ["--think-ms", "3"], false],
    ["with thought by unary calls", ["--think-ms", "3", "--unary"], false],
  ])("plays whole practice games %s, and counts the moves that were stored", async (_, args, isEager) => {
    const newGames = await watchForNewGames();

    const { code, report } = await load(["--games", "3", "--concurrency", "2", "--players", "3", ...args]);

    const games = await newGames();
    expect(code).toBe(0);
    expect(games.map((game) => [game.seats.length, game.paysPrizes, game.unlisted])).toEqual(
      Array(3).fill([3, false, true]),
    );
    expect(report).toMatchObject({
      tokens: "minted",
      moves: games.flatMap(({ seats }) => seats).reduce((sum, { moves }) => sum + moves, 0),
      games: { finished: 3, failed: 0, unfinished: 0 },
      latencyIncludesBarrier: isEager,
      errors: [],
    });
    expect(report.latencyMs.p50).toBeGreaterThan(0);
    expect(report.latencyMs.max).toBeGreaterThanOrEqual(report.latencyMs.p99);
  });

  test("plays for money only when told to, and waits for the payout", async () => {
    const newGames = await watchForNewGames();

    await load(["--games", "1", "--pay-prizes"]);

    const [game] = await newGames();
    expect(game.payouts.map(({ playerId }) => playerId).sort()).toEqual(game.winnerIds.toSorted());
  });

  test("stops when its time is up", async () => {
    const { code, report } = await load(["--seconds", "1", "--concurrency", "2", "--think-ms", "60000"]);

    expect(code).toBe(0);
    expect(report.games).toEqual({ finished: 0, failed: 0, unfinished: 2 });
  });

  test("on Ctrl-C it shows the report so far, and leaves its games", async () => {
    const { command, newGames } = await startSlowGame();
    await expect.poll(() => command.stderr).toMatch(/\d+ s: \d+ moves\/s, 0 games finished, 0 errors/);

    const { code, stdout } = await command.stop("SIGINT");

    expect(code).toBe(0);
    expect(stdout).toContain("0 finished, 0 failed, 1 stopped early");
    expect(await newGames()).toMatchObject([{ status: GAME_STATUS_ABANDONED }]);
  });

  test("a game that ends with no winner is an error", async () => {
    const { command, newGames } = await startSlowGame(["--json"]);
    const [{ id }] = await newGames();

    await (await stack.operator()).game.cancelGame({ gameId: id });

    const { code, stdout } = await command.ended;
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      games: { finished: 0, failed: 1, unfinished: 0 },
      errors: [{ reason: "GAME_ABANDONED", count: 1 }],
    });
  });

  test("signs up guests when it has no secret, or only another server's", async () => {
    const env = withoutSecret();
    const withNone = await load(["--games", "1"], env);
    await runLadders(["token", "--subject", "somebody"], { env });
    const withAnother = await load(["--games", "1"], env);

    for (const { report } of [withNone, withAnother]) {
      expect(report).toMatchObject({ tokens: "guests", games: { finished: 1 }, errors: [] });
    }
  });

  test("refuses a wrong secret that it was given", async () => {
    const { code, stderr } = await stack.ladders(["load"], { env: { LADDERS_TOKEN_SECRET: "x".repeat(32) } });

    expect(code).toBe(1);
    expect(stderr).toContain("LADDERS_TOKEN_SECRET isn't this server's secret");
  });
});

// Last of those that use the stack, since it changes its settings.
test("ladders load explains a rate limit, which minted tokens don't meet", async () => {
  await stack.processes.game[0].restart("SIGKILL", { LADDERS_SIGN_UPS_PER_MINUTE: "1" });
  const args = ["--games", "3", "--concurrency", "1", "--players", "2"];

  const asGuests = await load([...args, "--guests"]);
  const minted = await load(args);

  expect(asGuests.code).toBe(1);
  expect(asGuests.report).toMatchObject({
    latencyMs: { p99: null },
    errors: [{ reason: "RATE_LIMITED", count: 1 }],
  });
  expect(asGuests.stderr).toContain("LADDERS_RATE_LIMITS=off");
  expect(minted.report).toMatchObject({ games: { finished: 3 }, errors: [] });
});

test("ladders load says so when there is no server", async () => {
  const ports = await reservePorts();
  onTestFinished(ports.release);

  const { code, stdout, stderr } = await runLadders(["load", "--port-base", String(ports.base)]);

  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(`can't reach game-service at 127.0.0.1:${ports.base + 2}`);
});

test("ladders load refuses a table that can't play", async () => {
  const { code, stderr } = await runLadders(["load", "--players", "1"]);

  expect(code).toBe(2);
  expect(stderr).toContain("from 2 to 5");
});
