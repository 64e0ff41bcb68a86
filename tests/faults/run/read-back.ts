import { type LaddersClient, proto, watchGame } from "@ladders/client";
import pLimit from "p-limit";
import { campaignKeys } from "../../../services/prize-service/src/ledger/stored-format.js";
import type { TestRedis } from "../../support/test-redis.js";
import { comesTrue } from "../../support/wait-until.js";
import type { CampaignHistory, Event, History } from "../checker/history.js";
import { readEntriesLeft } from "./campaigns.js";
import { type Clients, historyOf } from "./clients.js";
import type { System } from "./faults.js";
import { readSoloCampaign } from "./play-solo.js";
import { plainEvent, unlessRefused } from "./players.js";
import { readLedger, readWallet } from "./read-money.js";

const QUIET_LIMIT_MS = 60_000;
const READERS = 16;
const CURRENCIES = ["PLAY", "USD"];

/** Reads what the services have stored, once they have had every chance to finish it by themselves. */
export async function readBack(
  clients: Clients,
  { redis, backOffice }: System,
): Promise<Pick<History, "quietAt" | "ledger" | "wallets" | "audit" | "webhook">> {
  const { operator, players, games, campaigns, soloCampaigns } = clients;
  for (const { id } of campaigns) await cancelLobbies(operator, id);
  await comesTrue(() => hasNoTimers(redis), QUIET_LIMIT_MS);
  const quietAt = Date.now();

  await forEachOf(campaigns, async (campaign) => {
    campaign.stored = await readCampaign(clients, redis, campaign.id);
    // A QuickJoin that failed may have made a game that nobody was told of.
    for await (const game of listGames(operator, { campaignId: campaign.id }))
      historyOf(clients, game, campaign.id);
  });
  await forEachOf(soloCampaigns, async (campaign) => {
    campaign.stored = await readSoloCampaign(clients, campaign.id);
  });
  await forEachOf([...games.values()], async (game) => {
    game.log = (await unlessRefused(["GAME_NOT_FOUND"], readLog(operator, game.id))) ?? [];
  });

  const wallets = await Promise.all(
    players.flatMap(({ playerId }) =>
      CURRENCIES.map((currency) => readWallet(operator, { playerId, currency })),
    ),
  );

  const ledger = await readLedger(operator);
  const { attempts, accepted, unverified } = backOffice.receiver;
  const deliveredCount = () => new Set(accepted.map(({ data }) => data.sequence)).size;
  const lastRetryInMs = (await lastRetryAt(operator)) - Date.now();
  const owedCount = ledger.filter(({ currency }) => currency !== "PLAY").length;
  await comesTrue(() => deliveredCount() >= owedCount, lastRetryInMs + QUIET_LIMIT_MS);

  const audit = await operator.prize.auditLedger({});
  return { quietAt, wallets, ledger, audit, webhook: { attempts, accepted, unverified } };
}

async function forEachOf<Item>(items: readonly Item[], read: (item: Item) => Promise<void>): Promise<void> {
  await pLimit(READERS).map(items, read);
}

/** Left to itself, a campaign's last lobby would wait for players for half an hour. */
async function cancelLobbies(operator: LaddersClient, campaignId: string): Promise<void> {
  for await (const { id } of listGames(operator, { campaignId, status: proto.GameStatus.GAME_STATUS_LOBBY }))
    await operator.game.cancelGame({ gameId: id });
}

/** An entry that has been failing for minutes waits as long again for its next attempt. */
async function lastRetryAt(operator: LaddersClient): Promise<number> {
  let latest = Date.now();
  let pageToken = "";

  do {
    const page = await operator.webhook.listDeliveries({ pageSize: 100, pageToken });
    latest = Math.max(latest, ...page.deliveries.map(({ nextAttemptTime }) => Number(nextAttemptTime ?? 0)));
    pageToken = page.nextPageToken;
  } while (pageToken);
  return latest;
}

async function hasNoTimers({ client }: TestRedis): Promise<boolean> {
  // In this order, since a game gets the later ones before it loses its clock timer.
  for (const kind of ["clock", "settlement", "holds"]) {
    if (await client.exists(`ladders:alarms:${kind}`).catch(() => 1)) return false;
  }
  return true;
}

async function readCampaign(
  { operator, players }: Clients,
  redis: TestRedis,
  campaignId: string,
): Promise<CampaignHistory["stored"]> {
  const { campaign, paidCents, games, entries, ...report } = await operator.campaign.getCampaignReport({
    campaignId,
  });

  return {
    isSpent: campaign.state === proto.CampaignState.CAMPAIGN_STATE_SPENT,
    entriesLeft: await readEntriesLeft(players, campaignId),
    report: { paidCents, games, entries, players: report.players, days: report.days },
    // No call tells this.
    heldCents: Number(await redis.client.hget(campaignKeys(campaignId).campaign, "held")),
  };
}

async function* listGames(operator: LaddersClient, filter): AsyncGenerator<proto.Game> {
  let pageToken = "";

  do {
    const page = await operator.game.listGames({ ...filter, pageSize: 100, pageToken });
    yield* page.games;
    pageToken = page.nextPageToken;
  } while (pageToken);
}

async function readLog(client: LaddersClient, gameId: string): Promise<Event[]> {
  const { game } = await client.game.getGame({ gameId });
  const log: Event[] = [];

  // The stream of a game that is stuck would never end.
  for await (const event of watchGame(client, gameId)) {
    log.push(plainEvent(event));
    if (event.sequence >= game.sequence) break;
  }
  return log;
}
