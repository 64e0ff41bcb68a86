import { prizeTableToProto, type proto } from "@ladders/contracts";
import { type Caller, type Handlers, parseRequest, type RedisLink, RpcError } from "@ladders/service-kit";
import { adjustWallet } from "./adjust-wallet.js";
import { entryToPayout, entryToProto } from "./entry-conversion.js";
import { Audit } from "./ledger/audit.js";
import { readEntries, readPaidCents, readPayouts, readStandings, readWallet } from "./ledger/queries.js";
import { ADJUST_WALLET, GET_WALLET, listRequests, SETTLE_GAME } from "./requests.js";
import type { PrizeSettings } from "./settings.js";
import { settleGame } from "./settle-game.js";

export function prizeHandlers(
  redis: RedisLink,
  { prizeTable, budgetCents, maxPageSize }: PrizeSettings,
): Handlers<typeof proto.PrizeServiceDefinition> {
  const lists = listRequests(maxPageSize);

  return {
    async settleGame(request, call) {
      await call.caller("service");
      const entries = await settleGame(redis, parseRequest(SETTLE_GAME, request), prizeTable);
      return { payouts: entries.map(entryToPayout) };
    },

    async getWallet(request, call) {
      const caller = await call.caller("player", "operator");
      const playerId = readablePlayer(caller, parseRequest(GET_WALLET, request).playerId) ?? caller.id;
      return { playerId, ...(await readWallet(redis, playerId)) };
    },

    async listPayouts(request, call) {
      const caller = await call.caller("player", "operator");
      const { playerId, pageSize, pageToken } = parseRequest(lists.payouts, request);

      const found = await readPayouts(redis, readablePlayer(caller, playerId), pageToken, pageSize + 1);
      const page = found.slice(0, pageSize);
      return {
        payouts: page.map(entryToPayout),
        nextPageToken: found.length > pageSize ? String(page.at(-1)?.sequence) : "",
      };
    },

    async adjustWallet(request, call) {
      const operator = await call.caller("operator");
      const posting = { ...parseRequest(ADJUST_WALLET, request), operatorId: operator.id };

      const entry = await adjustWallet(redis, posting);
      return { entry: entryToProto(entry), balanceCents: entry.balanceCents };
    },

    async listLedgerEntries(request, call) {
      await call.caller("operator");
      const { afterSequence, pageSize } = parseRequest(lists.entries, request);
      return { entries: (await readEntries(redis, afterSequence, pageSize)).map(entryToProto) };
    },

    async getLeaderboard(request) {
      const { pageSize, pageToken: skip = 0 } = parseRequest(lists.leaderboard, request);

      const found = await readStandings(redis, skip, pageSize + 1);
      return {
        entries: found.slice(0, pageSize).map((standing, index) => ({ rank: skip + index + 1, ...standing })),
        nextPageToken: found.length > pageSize ? String(skip + pageSize) : "",
      };
    },

    async getPrizeTable() {
      const budgetSpent = budgetCents !== undefined && (await readPaidCents(redis)) >= budgetCents;
      return { prizeTable: prizeTableToProto(prizeTable), budgetSpent };
    },

    async auditLedger(_request, call) {
      await call.caller("operator");
      return new Audit(redis, () => call.closed).run();
    },
  };
}

/** The player whose money the caller asks about; undefined if an operator names nobody. */
function readablePlayer(caller: Caller, playerId: string): string | undefined {
  if (caller.role === "operator") return playerId || undefined;
  if (playerId === "" || playerId === caller.id) return caller.id;
  throw new RpcError(
    "NOT_ALLOWED",
    "only an operator may read another player's money; leave player_id empty",
  );
}
