// The middle of a rolling upgrade: a release and today's code on one Redis, each calling the other's services.
import { playEagerly, watchGame } from "@ladders/client";
import { Queue } from "bullmq";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type DedicatedStack, startStack } from "../stack/index.js";
import { openRedis } from "../support/open-redis.js";
import { readMetric } from "../support/read-metric.js";
import { collect, kindOf, outcomeOf, setTable, shortPayingGame, withClock } from "../support/table.js";
import {
  expectValidRecord,
  LEDGER_ENTRY_KIND_CORRECTION,
  LEDGER_ENTRY_KIND_WITHDRAWAL,
  LONG_BOARD,
  playRounds,
  ROUNDS_PER_CHECKPOINT,
  recordOutage,
  SHORT_GAME_CENTS,
  winShortGame,
} from "./games.js";
import { loadReleases } from "./releases.js";

const on = (stack, { token }) => stack.anonymous.withToken(token);

/** Starts those of a stack's game-service and prize-service that aren't running. Its games call on `other`. */
function startStopped({ processes }, other) {
  const env = { LADDERS_BOARD_ADDRESS: other.addresses.board, LADDERS_PRIZE_ADDRESS: other.addresses.prize };
  const stopped = [...processes.game, ...processes.prize].filter(({ isRunning }) => !isRunning);
  return Promise.all(stopped.map((each) => each.start(env)));
}

/** Gives a function that finds the BullMQ jobs of some games. */
function openJobs(stack) {
  const connection = openRedis(stack);
  const queues = ["timers", "settlements"].map(
    (name) => new Queue(name, { connection, prefix: `ladders:{${name}}` }),
  );
  onTestFinished(() => connection.disconnect());

  return async (tables) => {
    const jobs = (await Promise.all(queues.map((queue) => queue.getJobs()))).flat();
    return tables.flatMap(
      ({ gameId }) => jobs.find((job) => job?.id.includes(gameId) && !job.id.startsWith("lobby")) ?? [],
    );
  };
}

describe.each(await loadReleases())("beside release $version", ({ program, client }) => {
  const stacks = {};

  beforeAll(async () => {
    stacks.old = await startStack({ program, replicas: { game: 0, web: 0 } });
    return stacks.old.stop;
  });

  beforeAll(async () => {
    const env = { LADDERS_REDIS_URL: stacks.old.redisUrl, LADDERS_TOKEN_SECRET: stacks.old.secret };
    stacks.new = await startStack({ env, replicas: { game: 0, web: 0 } });
    return stacks.new.stop;
  });

  describe("what is new", () => {
    beforeAll(() =>
      Promise.all([startStopped(stacks.old, stacks.new), startStopped(stacks.new, stacks.old)]),
    );

    it("an old replica plays a rematch, and keeps its own player's quick seat beside one whose lease ran out", async () => {
      const { gameId, operator, players } = await setTable(stacks.old, shortPayingGame());
      await operator.game.cancelGame({ gameId });
      const [ann, ben] = players;

      const { game: next } = await on(stacks.new, ann).game.rematch({ gameId });
      await ben.game.joinGame({ gameId: next.id });
      expect(await outcomeOf(ben.game.roll({ gameId: next.id }))).toBe("OK");

      await on(stacks.new, ann).game.quickJoin({ lease: { seconds: 1 } });
      const { game: quick } = await ben.game.quickJoin({});
      const seats = async () => (await ben.game.getGame({ gameId: quick.id })).game.seats;
      await expect.poll(seats).toMatchObject([{ name: "Ben" }]);
      await ben.game.leaveGame({ gameId: quick.id });
    });

    it("a game that gains a bot is refused by an old replica that has it cached, and played by a new one", async () => {
      const table = await setTable(stacks.old, {
        ...shortPayingGame([6, 6], [1, 1]),
        seats: 1,
        start: false,
      });
      const { gameId, players } = table;
      const ann = on(stacks.new, players[0]);

      await ann.game.addBot({ gameId });

      await expect(players[0].game.startGame({ gameId }, { retry: false })).rejects.toThrow(
        "UNAVAILABLE: this game is stored in format 2",
      );
      await ann.game.startGame({ gameId });
      expect((await playEagerly(ann, gameId)).payouts).toMatchObject([{ totalCents: SHORT_GAME_CENTS }]);
    });

    it("an old board-service draws standard boards, and is trusted with nothing that it doesn't know", async () => {
      const { game } = await stacks.new.newPlayer();
      const requests = [
        { rules: { rollAgain: true } },
        { ...LONG_BOARD, rules: { entryRolls: [6] } },
        { boardSource: { $case: "boardSpec", value: { seed: "oak", tidy: true } } },
      ];

      expect((await game.createGame({})).game.paysPrizes).toBe(true);
      for (const request of requests)
        await expect(game.createGame(request, { retry: false })).rejects.toThrow(
          "need a newer board-service",
        );
    });
  });

  describe.each([
    ["old", "new"],
    ["new", "old"],
  ])("what the %s replicas begin, the %s ones carry on", (firstName, secondName) => {
    let first: DedicatedStack;
    let second: DedicatedStack;
    beforeAll(async () => {
      [first, second] = [stacks[firstName], stacks[secondName]];
      await Promise.all([startStopped(first, second), startStopped(second, first)]);
    });

    /** The release's client, since it passes over the fields that only today's replica sends. */
    function connectToBoth() {
      const readers = [first, second].map(({ addresses }) => client.connect(addresses));
      onTestFinished(() => readers.map((reader) => reader.close()));
      return readers;
    }

    const watchOnBoth = (gameId) =>
      Promise.all(connectToBoth().map((reader) => collect(client.watchGame(reader, gameId))));

    it("a standard game is played on both at once, and paid", async () => {
      const table = await setTable(first, { boardSource: undefined, seats: 1, start: false });
      const { gameId, players } = table;
      const watching = watchOnBoth(gameId);
      players.push(await second.newPlayer("Ben"));

      await players[1].game.joinGame({ gameId });
      await players[1].game.startGame({ gameId });
      const [ended] = await Promise.all(players.map((player) => playEagerly(player, gameId)));

      const [onFirst, onSecond] = await watching;
      expect(onSecond).toEqual(onFirst);
      expect(kindOf(onFirst.at(-1))).toBe("prizesPaid");
      for (const { playerId, totalCents } of ended.payouts)
        expect(await table.operator.prize.getWallet({ playerId })).toMatchObject({
          balanceCents: totalCents,
        });
      await expectValidRecord(second, table);
    });

    it("moves alternate between them, with a latecomer and an outage", async () => {
      const table = await setTable(first, LONG_BOARD);
      const { gameId, players, roll } = table;
      const watching = watchOnBoth(gameId);
      const [ann, ben] = [players[0], on(second, players[1])];
      const moves = [(await roll(ann, 1)).move, (await roll(ben, 1)).move];

      const late = await second.newPlayer("Cleo");
      await late.game.joinGame({ gameId });
      moves.push((await roll(on(first, late), 1)).move);
      await late.game.leaveGame({ gameId });
      await recordOutage(first, table);

      for (let round = 2; round <= 20; round++)
        for (const player of [ann, ben]) moves.push((await roll(player, round)).move);
      await on(second, table.operator).game.cancelGame({ gameId });

      const [onFirst, onSecond] = await watching;
      expect(onSecond).toEqual(onFirst);
      expect(moves).toMatchObject(
        onFirst.filter((event) => kindOf(event) === "moved").map(({ event }) => event.value),
      );
      await expectValidRecord(first, table);
    });

    it("a long game is loaded from its checkpoint, and its early moves are found", async () => {
      const table = await setTable(first, LONG_BOARD);
      const { gameId, roll } = table;
      const players = table.players.map((player) => on(second, player));
      const [{ move }] = await table.playRound();
      await playRounds(table, ROUNDS_PER_CHECKPOINT);

      const [here, there] = await Promise.all(connectToBoth().map(({ game }) => game.getGame({ gameId })));
      expect(there.game).toEqual({ ...here.game, serverTime: there.game.serverTime });
      expect((await roll(players[0], 1)).move.jumps).toEqual(move.jumps);

      await table.playRound(players);
      await table.operator.game.cancelGame({ gameId });
      await expectValidRecord(second, table);
    });

    it("tokens, request ids and quick games hold on both", async () => {
      const { player, token } = await first.anonymous.game.createPlayer({ name: "Zoë" });
      const [here, there] = [first, second].map((stack) => on(stack, { token }));
      const request = { requestId: "game-1", autoStartPlayers: 3, rules: { diceFaces: 6 } };
      const { game } = await here.game.createGame(request);
      const quick = (await here.game.quickJoin({})).game;

      expect((await there.game.refreshToken({})).player).toEqual(player);
      expect((await there.game.createGame(request)).game.id).toBe(game.id);
      expect(await outcomeOf(there.game.createGame({ requestId: "game-1" }))).toBe("REQUEST_ID_REUSED");
      expect((await there.game.quickJoin({})).game.id).toBe(quick.id);
      expect((await there.game.listGames({ playerId: player.id })).games.map(({ id }) => id)).toContain(
        quick.id,
      );
      await there.game.leaveGame({ gameId: quick.id });
    });

    it("the ledger is one, and a repeated payout or adjustment counts once", async () => {
      const playerId = `winner-on-${firstName}`;
      const settlement = {
        gameId: `won-on-${firstName}`,
        shortestMoves: 2,
        winners: [{ playerId, name: "Zoë", moves: 2 }],
      };
      const adjustments = [
        {
          requestId: `out-${firstName}`,
          playerId,
          kind: LEDGER_ENTRY_KIND_WITHDRAWAL,
          cents: -250,
          note: "by post",
        },
        { requestId: `fix-${firstName}`, playerId, kind: LEDGER_ENTRY_KIND_CORRECTION, cents: 50 },
      ];

      async function payAndAdjust(stack) {
        const { prize } = await stack.operator();
        const { payouts } = await (await stack.service()).prize.settleGame(settlement);
        const entries = [];
        for (const request of adjustments) entries.push((await prize.adjustWallet(request)).entry);

        const [wallet, audit] = [await prize.getWallet({ playerId }), await prize.auditLedger({})];
        // Release 1.0 gave equal totals different ranks.
        const leaderboard = (await prize.getLeaderboard({})).entries.map(({ rank: _, ...entry }) => entry);
        return { payouts, entries, wallet, audit, leaderboard };
      }

      const answers = await payAndAdjust(first);
      expect(await payAndAdjust(second)).toEqual(answers);
      expect(answers).toMatchObject({
        wallet: { balanceCents: SHORT_GAME_CENTS - 200, wins: 1 },
        audit: { balanced: true },
      });
    });

    it("timers fire and winners are paid, with their jobs or without", async () => {
      const [setter, runner] = [first, second].map(({ processes }) => processes.game[0]);
      const jobsOf = openJobs(first);
      const [settersPrize] = second.processes.prize;
      await Promise.all([runner.stop(), settersPrize.stop()]);

      const unpaid = await Promise.all([winShortGame(first), winShortGame(first)]);
      const idle = await Promise.all([0, 1].map(() => setTable(first, withClock(3000))));
      await expect.poll(() => jobsOf([...unpaid, ...idle])).toHaveLength(4);
      await setter.stop();
      await Promise.all((await jobsOf([unpaid[1], idle[1]])).map((job) => job.remove()));
      await runner.start();

      // Nobody asks about these games, since a call would make up for a timer that didn't fire.
      await expect.poll(() => readMetric(runner, "ladders_evictions_total")).toBe(4);
      for (const { players } of unpaid) {
        const wallet = () => players[0].prize.getWallet({});
        await expect.poll(wallet).toMatchObject({ balanceCents: SHORT_GAME_CENTS, wins: 1 });
      }
      for (const { gameId } of unpaid)
        expect(kindOf((await collect(watchGame(second.anonymous, gameId))).at(-1))).toBe("prizesPaid");
    });
  });
});
