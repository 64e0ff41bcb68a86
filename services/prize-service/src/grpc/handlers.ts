import { prizeTableToProto, proto } from "@ladders/contracts";
import { type Handlers, parseRequest } from "@ladders/service-kit";
import type { Admissions } from "../campaigns/admissions.js";
import { entryToProto, payoutToProto } from "../ledger/conversion.js";
import type { Eraser } from "../ledger/eraser.js";
import type { Ledger } from "../ledger/ledger.js";
import type { PrizeSettings } from "../settings.js";
import { ADJUST_WALLET, ERASE_NAME, GET_WALLET, listRequests, SETTLE_GAME } from "./requests.js";

export function prizeHandlers(
  ledger: Ledger,
  eraser: Eraser,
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
      return proto.GetWalletResponse.fromPartial({ playerId, ...(await ledger.wallet(playerId)) });
    },

    async listPayouts(request, { caller }) {
      const { playerId, pageSize, pageToken } = parseRequest(lists.ofPlayer, request);
      const defaultPlayerId = caller.role === "operator" ? undefined : caller.id;

      const found = await ledger.payouts(playerId || defaultPlayerId, pageToken, pageSize + 1);
      const { page, nextPageToken } = pageOf(found, pageSize);
      return { payouts: page.map(payoutToProto), nextPageToken };
    },

    async listWalletEntries(request, { caller }) {
      const { playerId, pageSize, pageToken } = parseRequest(lists.ofPlayer, request);
      const hidden = caller.role === "operator" ? {} : { requestId: "", operatorId: "", note: "" };

      const found = await ledger.walletEntries(playerId || caller.id, pageToken, pageSize + 1);
      const { page, nextPageToken } = pageOf(found, pageSize);
      return { entries: page.map((entry) => ({ ...entryToProto(entry), ...hidden })), nextPageToken };
    },

    async adjustWallet(request, { caller }) {
      const entry = await ledger.adjust({ ...parseRequest(ADJUST_WALLET, request), operatorId: caller.id });
      return { entry: entryToProto(entry), balanceCents: entry.balanceCents };
    },

    async listLedgerEntries(request) {
      const { afterSequence, pageSize, ...range } = parseRequest(lists.entries, request);
      return { entries: (await ledger.entries(range, afterSequence, pageSize)).map(entryToProto) };
    },

    async getLeaderboard(request) {
      const { pageSize, pageToken: skip = 0 } = parseRequest(lists.leaderboard, request);

      const found = await ledger.standings(skip, pageSize + 1);
      return {
        currency: "",
        entries: found.slice(0, pageSize),
        nextPageToken: found.length > pageSize ? String(skip + pageSize) : "",
      };
    },

    async getPrizeTable() {
      const budgetSpent =
        budgetCents !== undefined && (await ledger.paidOutsideCampaignsCents()) >= budgetCents;
      return { prizeTable: prizeTableToProto(prizeTable), budgetSpent };
    },

    async eraseName(request, call) {
      const { playerId } = parseRequest(ERASE_NAME, request);
      return { entryCount: await eraser.erase(playerId, () => call.closed) };
    },

    auditLedger: (_request, call) =>
      ledger.audit(() => call.closed).then(proto.AuditLedgerResponse.fromPartial),
  };
}

/** `found` has one entry more than the page, if there is another page. */
function pageOf<Found extends { sequence: number }>(found: readonly Found[], pageSize: number) {
  const page = found.slice(0, pageSize);
  return { page, nextPageToken: found.length > pageSize ? String(page.at(-1)?.sequence) : "" };
}
