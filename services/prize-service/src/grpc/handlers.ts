import { PLAY_CURRENCY, prizeTableToProto, proto } from "@ladders/contracts";
import { holdsEmailAddress } from "@ladders/rules";
import {
  type Call,
  type Handlers,
  hasRole,
  invalidField,
  parseRequest,
  STAFF,
  WITHOUT_CUSTOMERS,
} from "@ladders/service-kit";
import { z } from "zod";
import type { Admissions } from "../campaigns/admissions.js";
import { entryToProto, payoutToProto } from "../ledger/conversion.js";
import type { Eraser } from "../ledger/eraser.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Restorer } from "../recovery/restorer.js";
import type { PrizeSettings } from "../settings.js";
import { withoutSecretCode } from "./access.js";
import { batchOf, refusalOf } from "./batches.js";
import {
  ADJUST_WALLET,
  ERASE_NAME,
  GET_WALLET,
  listRequests,
  RESTORE_ENTRIES,
  SETTLE_GAME,
} from "./requests.js";
import { chooseStandings } from "./standings.js";

const SETTLE_GAMES = z.object({ games: batchOf(SETTLE_GAME) });

export function prizeHandlers(
  ledger: Ledger,
  eraser: Eraser,
  restorer: Restorer,
  admissions: Admissions,
  { prizeTable, budgetCents, maxPageSize }: PrizeSettings,
): Handlers<proto.PrizeServiceDefinition> {
  const lists = listRequests(maxPageSize);

  async function settle({ campaignId, playerIds: seatedIds, ...settlement }: z.output<typeof SETTLE_GAME>) {
    const playerIds = [...seatedIds, ...settlement.winners.map(({ playerId }) => playerId)];
    const charge = campaignId
      ? { campaignId, playerIds, ...(await admissions.today(campaignId)) }
      : undefined;

    const payouts = await ledger.settle(settlement, prizeTable, charge);
    return { payouts: payouts.map(payoutToProto) };
  }

  return {
    settleGame: async (request) => settle(parseRequest(SETTLE_GAME, request)),

    async settleGames(request) {
      const { games } = parseRequest(SETTLE_GAMES, request);
      const outcomes = await Promise.all(games.map((game) => settle(game).catch(refusalOf)));
      return { outcomes: outcomes.map(proto.SettlementOutcome.fromPartial) };
    },

    async getWallet(request, { caller }) {
      const { playerId: givenId, currency } = parseRequest(GET_WALLET, request);
      const playerId = givenId || caller.id;
      return { playerId, ...(await ledger.wallet(playerId, currency)) };
    },

    async listPayouts(request, { caller }) {
      const { playerId, pageSize, pageToken } = parseRequest(lists.payouts, request);
      const defaultPlayerId = caller.role === "player" ? caller.id : undefined;

      const found = await ledger.payouts(playerId || defaultPlayerId, pageToken, pageSize + 1);
      const { page, nextPageToken } = pageOf(found, pageSize);
      return {
        payouts: page.map((payout) => withoutSecretCode(payoutToProto(payout), caller)),
        nextPageToken,
      };
    },

    async listWalletEntries(request, { caller }) {
      const {
        playerId,
        currency = await ledger.defaultCurrency(),
        pageSize,
        pageToken,
      } = parseRequest(lists.walletEntries, request);
      const hidden = caller.role === "player" ? { requestId: "", operatorId: "", note: "" } : {};

      const found = await ledger.walletEntries(playerId || caller.id, currency, pageToken, pageSize + 1);
      const { page, nextPageToken } = pageOf(found, pageSize);
      const entries = page.map((entry) => withoutSecretCode({ ...entryToProto(entry), ...hidden }, caller));
      return { entries, nextPageToken };
    },

    async adjustWallet(request, { caller }) {
      const adjustment = parseRequest(ADJUST_WALLET, request);
      const { campaignId } = adjustment;
      const { currency = adjustment.currency, date } = campaignId ? await admissions.today(campaignId) : {};
      if (adjustment.currency && adjustment.currency !== currency) {
        throw invalidField("currency", `must be ${currency}, in which campaign ${campaignId} pays`);
      }

      const entry = await ledger.adjust({ ...adjustment, currency, operatorId: caller.id }, { date }, caller);
      return { entry: entryToProto(entry), balanceCents: entry.balanceCents };
    },

    async listLedgerEntries(request, { caller }) {
      const { afterSequence, pageSize, campaignId, ...range } = parseRequest(lists.entries, request);
      // This throws for an unknown campaign, so that a mistyped id doesn't look like a campaign with no winners.
      if (campaignId) await admissions.today(campaignId);

      const entries = campaignId
        ? await ledger.prizes(campaignId, range, afterSequence, pageSize)
        : await ledger.entries(range, afterSequence, pageSize);
      return { entries: entries.map((entry) => withoutSecretCode(entryToProto(entry), caller)) };
    },

    async getLeaderboard(request, call) {
      const { pageSize, pageToken: skip = 0, ...scope } = parseRequest(lists.leaderboard, request);
      const ranking = await chooseStandings(scope, ledger, admissions);
      const { currency } = ranking;
      if (currency !== PLAY_CURRENCY && call.callerId === undefined) await call.authenticate();

      const found = await ledger.standings(ranking, skip, pageSize + 1);
      return {
        currency,
        entries: found.slice(0, pageSize).map((standing) => publicStanding(standing, currency, call)),
        nextPageToken: found.length > pageSize ? String(skip + pageSize) : "",
      };
    },

    async getPrizeTable() {
      const budgetSpent = budgetCents !== undefined && (await ledger.paidPlayCents()) >= budgetCents;
      return { prizeTable: prizeTableToProto(prizeTable), budgetSpent };
    },

    async eraseName(request, { caller }) {
      const { playerId } = parseRequest(ERASE_NAME, request);
      return { entryCount: await eraser.erase(playerId, caller) };
    },

    async restoreEntries(request, { caller }) {
      const restorations = await restorer.restore(parseRequest(RESTORE_ENTRIES, request).entries, caller);
      return {
        outcomes: restorations.map(({ entry, ...outcome }) =>
          proto.RestoreOutcome.fromPartial({ ...outcome, entry: entry && entryToProto(entry) }),
        ),
      };
    },

    auditLedger: (_request, call) => ledger.audit(() => call.closed),
  };
}

/**
 * Hides what the caller may not see of a standing. Other players don't get the id of somebody who won real money. Old
 * data may have an e-mail address as an id or a name, or an id as a name, so those are hidden too.
 */
function publicStanding(
  standing: proto.LeaderboardEntry,
  currency: string,
  call: Call,
): proto.LeaderboardEntry {
  const { playerId, name } = standing;
  const mayKnowIds = !hasRole(call, { roles: WITHOUT_CUSTOMERS });
  if (mayKnowIds && (playerId === call.callerId || hasRole(call, STAFF))) return standing;

  const showsId = mayKnowIds && currency === PLAY_CURRENCY && !holdsEmailAddress(playerId);
  const showsName = !holdsEmailAddress(name) && (mayKnowIds || name !== playerId);
  return { ...standing, playerId: showsId ? playerId : "", name: showsName ? name : "Player" };
}

/** `found` has one entry more than the page, if there is another page. */
function pageOf<Found extends { sequence: number }>(found: readonly Found[], pageSize: number) {
  const page = found.slice(0, pageSize);
  return { page, nextPageToken: found.length > pageSize ? String(page.at(-1)?.sequence) : "" };
}
