import { setTimeout as sleep } from "node:timers/promises";
import { playEagerly, proto } from "@ladders/client";
import { beforeAll, describe, expect, it } from "vitest";
import { startFragileStack } from "../support/fragile-stack.js";
import { readMetric } from "../support/read-metric.js";
import {
  kindOf,
  onBoard,
  SEAT_STATE_TO_ROLL,
  SEAT_STATE_WAITING,
  setTable,
  shortPayingGame,
  withClock,
} from "../support/table.js";

const TURN_MS = 5000;
const DOWN_MS = 6000;

let stack: Awaited<ReturnType<typeof startFragileStack>>;
beforeAll(async () => {
  stack = await startFragileStack({ proxied: true }, { replicas: { game: 2, prize: 2 } });
  return stack.stop;
});

const killAll = (replicas) => Promise.all(replicas.map((replica) => replica.stop("SIGKILL")));
const startAll = (replicas) => Promise.all(replicas.map((replica) => replica.start()));

/** One player on a stream and one on calls play a game too long to end, until `finish` cancels it. */
async function playEndlessly() {
  const table = await setTable(stack, { ...onBoard({ size: 10_000 }), ...withClock(20_000) });
  const [ann, ben] = table.players;
  const streamed = [];
  const acknowledged = [];
  let isFinishing = false;

  const streaming = playEagerly(ann, await table.read(), { onEvent: (event) => streamed.push(event) });
  const calling = (async () => {
    while (!isFinishing) {
      acknowledged.push((await table.roll(ben, acknowledged.length + 1, { wait: true })).move);
      await sleep(50);
    }
  })();

  return {
    async goesOn() {
      const before = acknowledged.length;
      await expect.poll(() => acknowledged.length).toBeGreaterThan(before + 4);
    },
    async finish() {
      isFinishing = true;
      await calling;
      await table.operator.game.cancelGame({ gameId: table.gameId });
      await streaming;

      const log = await table.allEvents();
      const moves = log.filter((event) => kindOf(event) === "moved").map(({ event }) => event.value);
      expect(moves.filter(({ playerId }) => playerId === ben.playerId)).toEqual(acknowledged);
      expect(streamed).toEqual(log.slice(streamed[0].sequence - 1));
      expect(log.map(kindOf)).not.toContain("playerEvicted");
    },
  };
}

describe("replicas", () => {
  it("can be restarted one by one at the cost of no move and no seat", async () => {
    const game = await playEndlessly();

    for (const replica of stack.processes.game) {
      await game.goesOn();
      expect(await replica.stop()).toMatchObject({ code: 0 });
      await replica.start();
    }
    await game.goesOn();
    await game.finish();
  });

  it("share a client's calls", async () => {
    const movesOf = () =>
      Promise.all(stack.processes.game.map((each) => readMetric(each, "ladders_moves_total")));
    const before = await movesOf();
    const game = await playEndlessly();

    await expect
      .poll(async () => (await movesOf()).every((moves, index) => moves > before[index]), { interval: 250 })
      .toBe(true);
    await game.goesOn();
    await game.finish();
  });

  it("lose their clients to the other when one dies or freezes", async () => {
    const [first, second] = stack.processes.game;
    const game = await playEndlessly();
    await game.goesOn();

    await first.stop("SIGKILL");
    await game.goesOn();
    await first.start();

    second.signal("SIGSTOP");
    await game.goesOn().finally(() => second.signal("SIGCONT"));
    await game.goesOn();
    await game.finish();
  });
});

describe("a crash", () => {
  const VICTIMS = {
    "every game replica": {
      kill: () => killAll(stack.processes.game),
      start: () => startAll(stack.processes.game),
    },
    Redis: { kill: () => stack.redis.servers[0].kill(), start: () => stack.redis.servers[0].start() },
  };

  it.each(Object.keys(VICTIMS))(
    "of %s that outlasts a deadline keeps the roll, and evicts nobody",
    async (name) => {
      const table = await setTable(stack, withClock(TURN_MS));
      const [ann, ben] = table.players;
      const { move } = await table.roll(ann, 1);

      await VICTIMS[name].kill();
      await sleep(DOWN_MS);
      const downUntil = Date.now();
      await VICTIMS[name].start();

      const { seats } = await table.read();
      expect(seats).toMatchObject([
        { state: SEAT_STATE_WAITING, moves: 1, cell: move.toCell },
        { state: SEAT_STATE_TO_ROLL },
      ]);
      expect(seats[1].deadline.getTime()).toBeGreaterThanOrEqual(downUntil + TURN_MS);

      await table.operator.game.cancelGame({ gameId: table.gameId });
      expect((await table.roll(ann, 1)).move).toEqual(move);
      const extension = (await table.allEvents()).findLast((event) => kindOf(event) === "deadlinesExtended");
      expect(extension.seatUpdates).toMatchObject([{ playerId: ben.playerId, deadline: seats[1].deadline }]);
    },
  );

  it("of every service between a two-winner payout and its reply pays each winner once", async () => {
    const everyReplica = [...stack.processes.game, ...stack.processes.prize];
    const table = await setTable(stack, shortPayingGame([6, 6], [6, 6]));
    // This Redis has yet to see a payout, so the call that runs is the one that brings the script's text.
    const trap = stack.redis.proxies[0].withholdReply(/'APPENDED'/);
    await table.playRound();
    await table.playRound();

    const withheld = await trap;
    await expect.poll(() => withheld.replies).toContain("APPENDED");
    await killAll(everyReplica);
    await startAll(everyReplica);

    const payments = (await table.allEvents()).filter((event) => kindOf(event) === "prizesPaid");
    expect(payments).toMatchObject([
      { event: { value: { payouts: [{ totalCents: 101_000 }, { totalCents: 101_000 }] } } },
    ]);
    for (const { prize } of table.players)
      expect(await prize.getWallet({})).toMatchObject({ balanceCents: 101_000, wins: 1 });
    expect(await table.operator.prize.auditLedger({})).toMatchObject({ balanced: true, entryCount: 2 });
  });
});

it("keeps a solo game through a crash of Redis, and draws new seeds for those to come", async () => {
  const [operator, ann] = [await stack.operator(), await stack.newPlayer()];
  const campaignId = "solo";
  const solo = { prizes: [{ id: "cash", kind: proto.PrizeKind.PRIZE_KIND_CASH, cents: 100 }] };
  await operator.campaign.createCampaign({
    campaign: { id: campaignId, budgetCents: 1000, entriesPerPlayer: 2, solo },
  });

  const first = await ann.campaign.playSolo({ campaignId, number: 1 });
  const { diceCommitment } = (await ann.campaign.getCampaign({ campaignId })).soloOffer;

  // Nobody can tell a crash from the restore of a backup that lacks the second game.
  const [{ server }] = stack.redis.nodes;
  await server.kill();
  await server.start();

  await expect(ann.campaign.playSolo({ campaignId, number: 2, diceCommitment })).rejects.toMatchObject({
    reason: "OFFER_CHANGED",
  });
  expect(await ann.campaign.playSolo({ campaignId, number: 1 })).toEqual(first);
});
