import { expect, it } from "vitest";
import { Outbox } from "./outbox.js";
import { joinAs } from "./testing/replica.js";
import { useRedis } from "./testing/use-redis.js";

const newReplica = await useRedis();

it("a campaign's lobby that never starts owes everybody's entry back, and has a timer for that", async () => {
  const { create, play, games, timers, time, log } = await newReplica();
  const gameId = await create({ campaignId: "spring" });
  await play(gameId, joinAs("ann"));
  const now = time.now() + 31 * 60_000;
  time.recentReading = () => ({ now, outageEndedAt: 0 });
  const sent = [];

  const game = await games.read(gameId);
  await new Outbox(games, { release: async (request) => sent.push(request) }, log).send(game);

  expect(timers.of(game)).toContainEqual(expect.objectContaining({ kind: "holds", dueAt: now }));
  expect(sent).toMatchObject([{ campaignId: "spring", gameId, ended: true, playerIds: [] }]);
});
