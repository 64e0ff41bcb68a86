import { setTimeout as sleep } from "node:timers/promises";
import { watchGame } from "@ladders/client";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { expectServing } from "../support/expect-serving.js";
import { startFragileStack } from "../support/fragile-stack.js";
import { sumMetric } from "../support/read-metric.js";
import { kindOf, onBoard, outcomeOf, setTable, shortPayingGame, withClock } from "../support/table.js";

const NODES = [0, 1, 2];

// A replica that hears no notices looks at a game every 5 s, so without them these rounds outlast the test's limit.
const RELAYED_ROUNDS = 20;

let stack: Awaited<ReturnType<typeof startFragileStack>>;
beforeAll(async () => {
  const env = {
    LADDERS_RATE_LIMITS: "on",
    LADDERS_SIGN_UPS_PER_MINUTE: "3",
    // The games that one test leaves behind mustn't add to another's count of evictions.
    LADDERS_TURN_TIMEOUT_MS: "3600000",
  };
  stack = await startFragileStack({ cluster: true }, { env, replicas: { game: 2 } });
  return stack.stop;
});

const sumOverReplicas = (metric: string) => sumMetric(stack.processes.game, metric);

/** A game on each node, watched on the second replica, and a function that plays them all on the first. */
async function openRelays() {
  const relays = await Promise.all(
    NODES.map(async (node) => {
      const { gameId, players, read } = await stack.tableOn(node, onBoard({ size: 10_000 }));
      const afterSequence = (await read()).sequence;
      return { gameId, players, afterSequence, moveNumber: 0 };
    }),
  );
  const stopping = new AbortController();
  const watched = relays.map((relay) => ({
    ...relay,
    events: watchGame(stack.via(1, relay.players[0]), relay.gameId, { ...relay, signal: stopping.signal }),
  }));

  async function relayRounds(relay, rounds: number): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      const request = { gameId: relay.gameId, moveNumber: ++relay.moveNumber };

      for (const player of relay.players) {
        const { move } = await stack.via(0, player).game.roll(request);
        expect(await nextMove(relay.events)).toEqual(move);
      }
    }
  }
  onTestFinished(() => stopping.abort());
  return (rounds = RELAYED_ROUNDS) => Promise.all(watched.map((relay) => relayRounds(relay, rounds)));
}

async function nextMove(events) {
  const { value } = await events.next();
  return kindOf(value) === "moved" ? value.event.value : nextMove(events);
}

async function expectJobsToEvict(): Promise<void> {
  const swept = await sumOverReplicas("ladders_swept_alarms_total");
  const evictions = await sumOverReplicas("ladders_evictions_total");

  await setTable(stack, withClock(300));

  await expect.poll(() => sumOverReplicas("ladders_evictions_total"), { interval: 250 }).toBe(evictions + 2);
  expect(await sumOverReplicas("ladders_swept_alarms_total")).toBe(swept);
}

describe("a Redis Cluster", () => {
  it("holds games on every node, and pays their winners into one ledger", async () => {
    for (const node of NODES) {
      const table = await stack.tableOn(node, shortPayingGame([6, 6], [1, 1]));
      await table.playRound();
      await table.playRound();

      expect(kindOf((await table.allEvents()).at(-1))).toBe("prizesPaid");
      expect(await stack.redis.servers[node].client.keys(`*{${table.gameId}}*`)).toHaveLength(2);
    }

    const { prize } = await stack.operator();
    expect(await prize.auditLedger({})).toMatchObject({ balanced: true, entryCount: 3, paidCents: 303_000 });
    expect((await prize.getLeaderboard({})).entries).toHaveLength(3);
  });

  it("seats quick players in one game, and lists it", async () => {
    const players = await Promise.all(["Ann", "Ben"].map((name) => stack.newPlayer(name)));
    const [first, second] = await Promise.all(
      players.map((player, index) => stack.via(index, player).game.quickJoin({})),
    );

    expect(second.game.id).toBe(first.game.id);
    expect((await stack.anonymous.game.listGames({})).games[0].id).toBe(first.game.id);
  });

  it("shares rate limits between replicas", async () => {
    const outcomes = [];
    for (const index of [0, 1, 0, 1])
      outcomes.push(await outcomeOf(stack.via(index, {}).game.createPlayer({ name: "Ann" })));

    expect(outcomes).toEqual(["OK", "OK", "OK", "RATE_LIMITED"]);
  });

  it("runs the timer jobs, with no help from the sweep", expectJobsToEvict);

  it("carries notices between replicas, also after only their subscriptions were cut", async () => {
    const playRelays = await openRelays();
    await playRelays();

    for (const { client } of stack.redis.servers)
      expect(await client.client("KILL", "TYPE", "pubsub")).toBeGreaterThan(0);
    await playRelays();
  });

  it("carries notices and runs jobs again after each node was killed and started again", {
    timeout: 90_000,
  }, async () => {
    const playRelays = await openRelays();
    await playRelays(1);

    for (const server of stack.redis.servers) {
      await server.kill();
      await expectServing(stack.processes.game, false);
      await server.start();
      await expectServing(stack.processes.game, true);
      await playRelays();
    }
    await expectJobsToEvict();
  });

  it("counts the loss of any one node as an outage, for the games on every node", async () => {
    const spare = ((await stack.redis.indexOf("ladders:heartbeat")) + 1) % NODES.length;
    const tables = await Promise.all(NODES.map((node) => stack.tableOn(node, withClock(20_000))));
    const server = stack.redis.servers[spare];

    await server.kill();
    await sleep(6000);
    const downUntil = Date.now();
    await server.start();
    await expectServing(stack.processes.game, true);

    for (const table of tables) {
      const { seats } = await table.read();
      for (const { deadline } of seats) expect(deadline.getTime()).toBeGreaterThanOrEqual(downUntil + 20_000);
    }
  });
});

it("has two replicas agree on a rematch, and on whose lease has run out", async () => {
  const { gameId, operator, players } = await setTable(stack, { start: false });
  await operator.game.addBot({ gameId });
  await operator.game.cancelGame({ gameId });
  const [ann, ben] = players.map((player, replica) => stack.via(replica, player));

  const [one, other] = await Promise.all([ann, ben].map((player) => player.game.rematch({ gameId })));
  expect(other.game.id).toBe(one.game.id);
  expect((await ben.game.getGame({ gameId })).rematch.seats.filter(({ bot }) => bot)).toHaveLength(1);

  const { game } = await ann.game.quickJoin({ lease: { seconds: 1 } });
  await expect.poll(async () => (await ben.game.getGame({ gameId: game.id })).game.seats).toEqual([]);
});
