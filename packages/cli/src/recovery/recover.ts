// The steps of `ladders recover`. Each changes only what still needs it, so all can be taken again.
import { type LaddersClient, LaddersError, type proto } from "@ladders/client";
import { ERASED_NAME } from "@ladders/rules";
import pLimit from "p-limit";
import { runAudit } from "../remote/run-audit.js";
import { readPages, slowCallOptions } from "../remote/server.js";
import { surveyGames } from "../remote/survey-games.js";
import { owedGameIds, payGames } from "./pay-games.js";

const CONCURRENT_CALLS = 20;
const ENTRIES_PER_CALL = 200;
const RESTORE_TIMEOUT_MS = 120_000;
const RELEASE_WAIT_MS = 15_000;

const VOID_REASON = "The server was restored from a backup";

export type Recovery = Awaited<ReturnType<typeof recover>>;

export async function recover(client: LaddersClient, entries: readonly proto.LedgerEntry[]) {
  const campaigns = await readPages(
    (page) => client.campaign.listCampaigns(page),
    (page) => page.campaigns,
  );
  const pausedCampaignIds = await pauseCampaigns(client, campaigns);
  await renewSoloSeeds(client, campaigns);
  const voidedGameIds = await voidGames(client);

  // A server with no campaign sends play money to the webhook. So if its campaigns were all lost, nothing may be paid
  // until one of their entries has brought one back.
  const opener = campaigns.length === 0 ? entries.find(({ campaignId }) => campaignId) : undefined;
  const ordered = opener ? [opener, ...entries.filter((entry) => entry !== opener)] : entries;

  // Otherwise games go before files, since a game knows more of its prize than an export does, and closes its own holds.
  const { findings } = await runAudit(client);
  const dueGameIds = owedGameIds(findings);
  const first = await payGames(client, opener ? [] : dueGameIds);

  // What voided games still hold would make a budget seem too small for its lost prizes.
  if (entries.length > 0 && voidedGameIds.length > 0) await runAudit(client, { holdWaitMs: RELEASE_WAIT_MS });
  const restoration = await restoreEntries(client, ordered);

  // The files may have brought back a campaign or a budget that these games lacked.
  const second = await payGames(client, opener ? dueGameIds : first.unpaidGames.map(({ gameId }) => gameId));

  const { entryCount, faults } = (await runAudit(client)).books;
  const lastSequence = entries.reduce((last, { sequence }) => Math.max(last, sequence), 0);
  return {
    pausedCampaignIds,
    voidedGameIds,
    paidGameIds: [...first.paidGameIds, ...second.paidGameIds],
    unpaidGames: second.unpaidGames,
    damagedGameIds: findings.damagedGameIds,
    ...restoration,
    /** The files' numbering shows that there were at least this many more. */
    missingCount: Math.max(0, lastSequence - entryCount),
    faults,
  };
}

async function pauseCampaigns(
  client: LaddersClient,
  campaigns: readonly proto.Campaign[],
): Promise<string[]> {
  const ids = campaigns.filter(({ paused }) => !paused).map(({ id }) => id);
  for (const id of ids) await client.campaign.updateCampaign({ campaign: { id, paused: true } });
  return ids;
}

/** A customer's next game may have been played after the backup, and then its seed is known. */
async function renewSoloSeeds(client: LaddersClient, campaigns: readonly proto.Campaign[]): Promise<void> {
  for (const { id, solo } of campaigns) if (solo) await client.campaign.renewSoloSeeds({ campaignId: id });
}

/** Such a game may have ended after the backup, and then its dice are known. */
async function voidGames(client: LaddersClient): Promise<string[]> {
  const { liveIds } = await surveyGames(client);

  const voided = await pLimit(CONCURRENT_CALLS).map(liveIds, async (gameId) => {
    try {
      await client.game.cancelGame({ gameId, reason: VOID_REASON, voidPrizes: true });
      return [gameId];
    } catch (error) {
      if (error instanceof LaddersError && error.reason === "GAME_OVER") return [];
      throw error;
    }
  });
  return voided.flat();
}

async function restoreEntries(client: LaddersClient, entries: readonly proto.LedgerEntry[]) {
  const options = await slowCallOptions(client.prize.getPrizeTable({}), RESTORE_TIMEOUT_MS);
  const outcomes: proto.RestoreOutcome[] = [];

  for (let start = 0; start < entries.length; start += ENTRIES_PER_CALL) {
    const batch = entries.slice(start, start + ENTRIES_PER_CALL);
    outcomes.push(...(await client.prize.restoreEntries({ entries: batch }, options)).outcomes);
  }

  const entriesWhere = (test: (outcome: proto.RestoreOutcome) => boolean) =>
    outcomes.filter(test).flatMap(({ entry }) => entry ?? []);
  const campaignIdsWhere = (test: (outcome: proto.RestoreOutcome) => boolean) => [
    ...new Set(entriesWhere(test).map(({ campaignId }) => campaignId)),
  ];

  const restored = entriesWhere((outcome) => outcome.restored);
  const lastOfWallets = new Map(restored.map((entry) => [`${entry.currency} ${entry.playerId}`, entry]));
  const createdCampaignIds = campaignIdsWhere(({ campaignCreated }) => campaignCreated);

  return {
    restoredCount: restored.length,
    knownCount: outcomes.length - restored.length,
    differingSequences: entriesWhere(({ differs }) => differs).map(({ sequence }) => sequence),
    createdCampaignIds,
    raisedCampaignIds: campaignIdsWhere(({ budgetRaised }) => budgetRaised).filter(
      (id) => !createdCampaignIds.includes(id),
    ),
    overdrawnWallets: [...lastOfWallets.values()]
      .filter(({ balanceCents }) => balanceCents < 0)
      .map(({ playerId, currency, balanceCents }) => ({ playerId, currency, balanceCents })),
    erasedPlayerIds: [
      ...new Set(entries.filter(({ name }) => name === ERASED_NAME).map(({ playerId }) => playerId)),
    ],
  };
}
