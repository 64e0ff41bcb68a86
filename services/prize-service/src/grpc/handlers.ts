import { prizeTableToProto, type proto } from "@ladders/contracts";
import { type Handlers, parseRequest } from "@ladders/service-kit";
import type { Admissions } from "../campaigns/admissions.js";
import { entryToProto, payoutToProto } from "../ledger/conversion.js";
import type { Ledger } from "../ledger/ledger.js";
import type { PrizeSettings } from "../settings.js";
import { ADJUST_WALLET, GET_WALLET, listRequests, SETTLE_GAME } from "./requests.js";

export function prizeHandlers(
  ledger: Ledger,
  admissions: Admissions,
  { prizeTable, budgetCents, maxPageSize }: PrizeSettings,
): Handlers<proto.PrizeServiceDefinition> {
  const lists = listRequests(maxPageSize);

  return {
    async settleGame(request) {
      const { campaignId, playerIds: seatedIds, ...settlement } = parseRequest(SETTLE_GAME, request);
      const playerIds = [...seatedIds, ...settlement.winners.map(({ playerId }) => playerId)];
      const charge = campaignId
        ? { campaignId, playerIds, date: await admissions.today(campaignId) }
        : undefined;

      const payouts = await ledger.settle(settlement, prizeTable, charge);
      return { payouts: payouts.map(payoutToProto) };
    },

    async getWallet(request, { caller }) {
      const playerId = parseRequest(GET_WALLET, request).playerId || caller.id;
      return { playerId, ...(await ledger.wallet(playerId)) };
    },

    async listPayouts(request, { caller }) {
      const { playerId, pageSize, pageToken } = parseRequest(lists.payouts, request);
      const defaultPlayerId = caller.role === "operator" ? undefined : caller.id;

      const found = await ledger.payouts(playerId || defaultPlayerId, pageToken, pageSize + 1);
      const page = found.slice(0, pageSize);
      return {
        payouts: page.map(payoutToProto),
        nextPageToken: found.length > pageSize ? String(page.at(-1)?.sequence) : "",
      };
    },

    async adjustWallet(request, { caller }) {
      const entry = await ledger.adjust({ ...parseRequest(ADJUST_WALLET, request), operatorId: caller.id });
      return { entry: entryToProto(entry), balanceCents: entry.balanceCents };
    },

    async listLedgerEntries(request) {
      const { afterSequence, pageSize } = parseRequest(lists.entries, request);
      return { entries: (await ledger.entries(afterSequence, pageSize)).map(entryToProto) };
    },

    async getLeaderboard(request) {
      const { pageSize, pageToken: skip = 0 } = parseRequest(lists.leaderboard, request);

      const found = await ledger.standings(skip, pageSize + 1);
      return {
        entries: found.slice(0, pageSize).map((standing, index) => ({ rank: skip + index + 1, ...standing })),
        nextPageToken: found.length > pageSize ? String(skip + pageSize) : "",
      };
    },

    async getPrizeTable() {
      const budgetSpent =
        budgetCents !== undefined && (await ledger.paidOutsideCampaignsCents()) >= budgetCents;
      return { prizeTable: prizeTableToProto(prizeTable), budgetSpent };
    },

    listWalletEntries: () => Promise.reject(new Error("not built yet")),

    eraseName: () => Promise.reject(new Error("not built yet")),

    auditLedger: (_request, call) => ledger.audit(() => call.closed),
  };
}
