import { setMaxListeners } from "node:events";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { startStack } from "../stack/index.js";
import { openRedis } from "../support/open-redis.js";
import { collect, onBoard, outcomeOf, setTable } from "../support/table.js";

const stack = await startStack({
  replicas: { web: 0 },
  env: { LADDERS_RATE_LIMITS: "on" },
  serviceEnv: { game: { LADDERS_READS_PER_SECOND: "1" } },
});
afterAll(stack.stop);

const ONCE = { retry: false, timeoutMs: 60_000 };

// First, since it counts all that is stored.
it("more CreateGame calls than a replica holds are refused as its own overload, and store nothing", async () => {
  const [board] = stack.processes.board;
  const operator = await stack.operator();
  const redis = openRedis(stack);
  onTestFinished(() => redis.disconnect());
  const created = [];
  const errors = [];

  board.signal("SIGSTOP");
  const calls = Array.from({ length: 420 }, () =>
    operator.game.createGame(onBoard({ size: 10 }), ONCE).then(
      ({ game }) => created.push(`ladders:game:{${game.id}}`),
      (error) => errors.push(error),
    ),
  );
  await Promise.race(calls);
  board.signal("SIGCONT");
  await Promise.all(calls);

  expect(errors).toContainEqual(
    expect.objectContaining({
      reason: "UNAVAILABLE",
      message: expect.stringContaining("more games to create than it can"),
      metadata: { retry_after_ms: "1000" },
    }),
  );
  expect((await redis.keys("ladders:game:{*}")).sort()).toEqual(created.sort());
});

it.each([
  ["GetGame", (game, gameId, options) => game.getGame({ gameId }, options)],
  ["ListGames", (game, _gameId, options) => game.listGames({ pageSize: 1 }, options)],
  ["WatchGame", (game, gameId, options) => collect(game.watchGame({ gameId }, options))],
])("a flood of %s waits, while others are answered", async (_, read) => {
  const { gameId, operator } = await setTable(stack, { seats: 0, start: false });
  await operator.game.cancelGame({ gameId });
  const [greedy, other] = [await stack.newPlayer(), await stack.newPlayer()];
  const leaving = new AbortController();
  setMaxListeners(0, leaving.signal);
  onTestFinished(() => leaving.abort());
  const startedAt = performance.now();
  let answered = 0;

  const flood = Array.from({ length: 30 }, () =>
    read(greedy.game, gameId, { ...ONCE, signal: leaving.signal }).then(
      () => answered++,
      () => {},
    ),
  );
  await Promise.race(flood);
  // An operator isn't paced. If nothing held the flood back, it would end long before these do.
  for (let count = 0; count < 2 * flood.length; count++) await read(operator.game, gameId, ONCE);

  expect(await outcomeOf(read(other.game, gameId, ONCE))).toBe("OK");
  // One read a second is allowed, after a first second's worth. A slower machine only raises the bound.
  expect(answered).toBeLessThanOrEqual(2 + (performance.now() - startedAt) / 1000);
});
