import { type LaddersClient, proto, watchGame } from "@ladders/client";
import { campaignKeys } from "../../../services/prize-service/src/ledger/stored-format.js";
import type { TestRedis } from "../../support/test-redis.js";
import { comesTrue } from "../../support/wait-until.js";
import type { CampaignHistory, Event, History } from "../checker/history.js";
import { type Clients, historyOf } from "./clients.js";
import type { System } from "./faults.js";
import { plainEvent, unlessRefused } from "./players.js";
import { readLedger } from "./read-money.js";

const QUIET_LIMIT_MS = 60_000;
const LOG_READERS = 16;

/** Reads what the services have stored, once they have had every chance to finish it by themselves. */
export async function readBack(
  clients: Clients,
  { redis, backOffice }: System,
): Promise<Pick<History, "quietAt" | "ledger" | "wallets" | "audit" | "webhook">> {
  const { operator, players, games, campaigns } = clients;
  await cancelQuickLobbies(operator);
  await comesTrue(() => hasNoTimers(redis), QUIET_LIMIT_MS);
  const quietAt = Date.now();

  for (const campaign of campaigns) {
    campaign.stored = await readCampaign(clients, redis, campaign.id);
    // A QuickJoin that failed may have made a game that nobody was told of.
    for await (const game of listGames(operator, { campaignId: campaign.id }))
      historyOf(clients, game, campaign.id);
  }
  const unread = games.values();
  const readers = Array.from({ length: LOG_READERS }, async () => {
    for (const game of unread)
      game.log = (await unlessRefused(["GAME_NOT_FOUND"], readLog(operator, game.id))) ?? [];
  });
  await Promise.all(readers);

  const wallets = {};
  for (const { playerId } of players) {
    const { balanceCents, wins } = await operator.prize.getWallet({ playerId });
    wallets[playerId] = { balanceCents, wins };
  }

  const ledger = await readLedger(operator);
  const { attempts, accepted, unverified } = backOffice.receiver;
  const deliveredCount = () => new Set(accepted.map(({ data }) => data.sequence)).size;
  const lastRetryInMs = (await lastRetryAt(operator)) - Date.now();
  await comesTrue(() => deliveredCount() >= ledger.length, lastRetryInMs + QUIET_LIMIT_MS);

  const audit = await operator.prize.auditLedger({});
  return { quietAt, wallets, ledger, audit, webhook: { attempts, accepted, unverified } };
}

/** Left to themselves, the last ones would wait for players for half an hour. */
async function cancelQuickLobbies(operator: LaddersClient): Promise<void> {
  for await (const { id, quick } of listGames(operator, { status: proto.GameStatus.GAME_STATUS_LOBBY })) {
    if (quick) await operator.game.cancelGame({ gameId: id });
  }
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
  const entriesLeft = players.map(async (player) => {
    const answer = await player.campaign.getCampaign({ campaignId });
    return [player.playerId, answer.entriesLeft];
  });

  return {
    isSpent: campaign.state === proto.CampaignState.CAMPAIGN_STATE_SPENT,
    entriesLeft: Object.fromEntries(await Promise.all(entriesLeft)),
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
