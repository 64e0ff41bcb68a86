// Records how this release stores games: `tsx record-fixture.ts REDIS_URL > ../games/fixtures/format-N.json`,
// with an empty Redis. A released fixture is never recorded again.
import { eventToProto, gameToProto, proto } from "@ladders/contracts";
import { STANDARD_RULES } from "@ladders/rules";
import { ADD_BOT, joinAs, openReplica, rollAs, START } from "./replica.js";

// So far ahead that the lobby is still open when a test reads it.
let now = Date.UTC(2100, 0, 1);
let outageEndedAt = 0;

const replica = await openReplica({ LADDERS_REDIS_URL: process.argv[2] });
replica.time.recentReading = () => ({ now: now++, outageEndedAt });
replica.time.beat = async () => ({ now, outageEndedAt });
const { play } = replica;
const create = (setup) =>
  replica.create({
    campaignId: "spring",
    currency: "EUR",
    invitedPlayerIds: ["ann", "李雷", "cleo"],
    ...setup,
  });

const board = {
  size: 30,
  startCell: 0,
  snakes: [{ head: 17, tail: 4 }],
  ladders: [
    { bottom: 3, top: 17 },
    { bottom: 6, top: 30 },
  ],
};
const seated = [joinAs("ann"), joinAs("李雷")];
const payout = {
  gameId: "paid",
  playerId: "ann",
  name: "ann",
  moves: 1,
  shortestMoves: 1,
  time: now,
  campaignId: "spring",
  currency: "EUR",
};
const ids = ["lobby", "running", "unpaid", "paid", "failed", "cancelled", "resolved", "house", "lone"].map(
  (name) => name.padEnd(16, "0"),
);
const [lobby, running, unpaid, paid, failed, cancelled, resolved, house, lone] = ids;

await play(await create({ id: lobby, quick: true }), ...seated, joinAs("cleo"), {
  type: "leave",
  playerId: "cleo",
});

await create({ id: running, board: { ...board, size: 2000 }, shortestMoves: 329 });
await play(running, ...seated, START, rollAs("ann"), joinAs("cleo"), rollAs("cleo"), rollAs("李雷"));
for (let round = 0; round < 85; round++) await play(running, rollAs("ann"), rollAs("李雷"), rollAs("cleo"));
outageEndedAt = now += 10_000;
await play(running, rollAs("ann"), rollAs("李雷"));
now += 3_600_000;
await play(running, rollAs("ann"));

for (const id of [unpaid, paid, failed, resolved]) {
  await play(
    await create({ id, board, shortestMoves: 1, diceScripts: [[6], [3]] }),
    ...seated,
    START,
    rollAs("ann"),
    rollAs("李雷"),
  );
}
await play(paid, {
  type: "recordPayouts",
  payouts: [{ ...payout, gameId: paid, winnerCents: 1000, bumperCents: 100_000, totalCents: 101_000 }],
});
for (const id of [failed, resolved]) {
  await play(id, {
    type: "recordSettlementFailure",
    reason: "SETTLEMENT_CONFLICT: settled with other facts",
  });
}
await play(resolved, { type: "resolveSettlement", operatorId: "operator", note: "Paid by hand" });

await create({
  id: cancelled,
  mode: "turnBased",
  unlisted: true,
  prizeTable: undefined,
  campaignId: "",
  currency: undefined,
  practiceReason: "For fun",
});
await play(cancelled, ...seated, START, { type: "cancel", operatorId: "operator", reason: "A fixture" });

// Past a checkpoint, with a place taken. Ann arrives at once; the others keep bumping each other, and throw three sixes.
const repeated = (dice) => Array.from({ length: 80 }, () => dice).flat();
await replica.create({
  id: house,
  mode: "turnBased",
  board: { size: 30, startCell: 0, snakes: [{ head: 12, tail: 2 }], ladders: [{ bottom: 1, top: 30 }] },
  rules: { ...STANDARD_RULES, rollAgain: true, thirdInARow: "backToStart", entryRolls: [1, 6] },
  tableRules: { bump: true, playForPlaces: true },
  shortestMoves: 1,
  prizeTable: undefined,
  practiceReason: "Games with house rules pay no prizes",
  diceScripts: [[1], repeated([6, 6, 6, 6, 2]), repeated([6, 2, 6, 6, 6])],
});
await play(house, ...seated, ADD_BOT, START, rollAs("ann"));
for (let round = 0; round < 130; round++) {
  now += 1000;
  await play(house, rollAs("李雷"));
}

await create({ id: lone, quick: true, invitedPlayerIds: [], botsAfterMs: 30_000 });
await play(lone, joinAs("ann"));
for (const id of [paid, cancelled])
  await replica.gameLog.archive(id, (await replica.games.read(id)).sequence);
await replica.sets.add([]);

const redis = replica.redis.client;
const commands = [];
const bytes = (buffer) => ({ base64: buffer.toString("base64") });
for (const key of (await redis.keys("ladders:[^{]*")).sort()) {
  const type = await redis.type(key);
  if (type === "list") commands.push(["RPUSH", key, ...(await redis.lrangeBuffer(key, 0, -1)).map(bytes)]);
  if (type === "hash")
    commands.push([
      "HSET",
      key,
      ...Object.entries(await redis.hgetallBuffer(key)).flatMap(([field, value]) => [field, bytes(value)]),
    ]);
  if (type === "zset")
    commands.push(["ZADD", key, ...(await redis.zrange(key, 0, -1, "WITHSCORES")).reverse()]);
}

const games = [];
for (const id of ids) {
  const { game } = await replica.gameLog.load(id);
  const lastEvents = await replica.gameLog.read(game, Math.max(0, game.sequence - 10), 10);
  games.push({
    game: proto.Game.toJSON(gameToProto(game, game.updatedAt)),
    lastEvents: lastEvents.map(eventToProto).map(proto.GameEvent.toJSON),
  });
}

const lines = (items) => items.map((item) => JSON.stringify(item)).join(",\n");
process.stdout.write(`{"commands": [\n${lines(commands)}\n],\n"games": [\n${lines(games)}\n]}\n`);
await replica.disconnect();
