// Runs this checkout through the story, and keeps its Redis and what it showed as a fixture. See tests/README.md.
import { proto } from "@ladders/client";
import { startStack } from "../stack/index.js";
import { openRedis } from "../support/open-redis.js";
import { waitUntil } from "../support/wait-until.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";
import { writeFixture } from "./fixture.js";
import { readGame, readLeaders, readLedger, readReport, readWallets } from "./read-back.js";
import { dumpRedis } from "./redis-dump.js";
import * as chapters from "./story.js";

const SEEDED_COMMANDS = [
  "board generate --seed friday",
  "board generate --seed friday --size 400 --dice 2 --single-jump",
  "play --random-board --players Ann,Ben --seed friday",
];

const [release] = process.argv.slice(2);
if (!release) throw new Error("give the release's name, such as 2.0.0");

// The back office takes the first entry, and is then down.
const receiver = await startWebhookReceiver(({ data }) => (data.sequence === 1 ? 204 : 503));
const stack = await startStack({
  replicas: { web: 0 },
  env: { ...receiver.env, LADDERS_TURN_TIMEOUT_MS: "3600000" },
});
const redis = openRedis(stack);

try {
  const story = await chapters.beginStory(stack);
  const { operator, gameIds, adjustments } = story;

  await chapters.playOrdinaryGames(story);
  await chapters.playWithHouseRules(story);
  await chapters.runCampaigns(story);
  await recordOutage(operator, gameIds.running);
  const leaveWorkUnfinished = await chapters.prepareUnfinishedWork(story);

  const money = await readMoney(operator);
  const exportedLedger = await printedBy("ledger --json");
  const records = await exportRecords(operator, gameIds);
  const commands = {};
  for (const line of SEEDED_COMMANDS) commands[line] = await printedBy(line);

  await stack.processes.prize[0].stop();
  await leaveWorkUnfinished();
  const games = {};
  for (const [name, gameId] of Object.entries(gameIds)) games[name] = await readGame(operator, gameId);
  await stack.processes.game[0].stop();

  const webhooks = Object.values(Object.fromEntries(receiver.attempts.map((sent) => [sent.id, sent])));
  const shown = { games, ...money, webhooks, exportedLedger, records, commands };
  writeFixture({ release, adjustments, shown, redis: await dumpRedis(redis) });
} finally {
  redis.disconnect();
  await Promise.all([stack.stop(), receiver.stop()]);
}

async function printedBy(line: string): Promise<string> {
  const { code, stdout, stderr } = await stack.ladders(line.split(" "));
  if (code !== 0) throw new Error(`ladders ${line} failed: ${stderr}`);
  return stdout;
}

/** Makes the last heartbeat look long ago, which is all that an outage is, and waits until a running game shows it. */
async function recordOutage(operator, gameId: string): Promise<void> {
  const sequenceNow = async () => (await operator.game.getGame({ gameId })).game.sequence;
  const before = await sequenceNow();

  await redis.hset("ladders:heartbeat", "lastBeat", 0);
  await waitUntil("an outage", async () => (await sequenceNow()) > before);
}

async function readMoney(operator) {
  const { prize } = operator;
  const ledger = await readLedger(operator);

  const wallets = [];
  const payouts = [];
  for (const playerId of new Set(ledger.map((entry) => entry.playerId))) {
    wallets.push(...(await readWallets(operator, playerId)).map(proto.GetWalletResponse.toJSON));
    payouts.push(...(await prize.listPayouts({ playerId })).payouts.map(proto.Payout.toJSON));
  }

  const leaders = (await readLeaders(operator)).map(proto.LeaderboardEntry.toJSON);
  const audit = proto.AuditLedgerResponse.toJSON(await prize.auditLedger({}));
  const reports = await Promise.all(chapters.CAMPAIGNS.map(({ id }) => readReport(operator, id)));
  return { ledger, wallets, payouts, leaders, audit, reports };
}

async function exportRecords(operator, gameIds) {
  const records = {};

  for (const [name, gameId] of Object.entries(gameIds)) {
    const { game } = await operator.game.getGame({ gameId });
    if (game.diceSeed) records[name] = await printedBy(`export ${gameId}`);
  }
  return records;
}
