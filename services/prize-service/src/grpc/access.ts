import type { proto } from "@ladders/contracts";
import { type AccessTable, ANYBODY, OPERATORS, ownerOf, SERVICES } from "@ladders/service-kit";

export const PRIZE_ACCESS: AccessTable<proto.PrizeServiceDefinition> = {
  settleGame: SERVICES,
  getWallet: ownerOf,
  listPayouts: ownerOf,
  adjustWallet: OPERATORS,
  listLedgerEntries: OPERATORS,
  getLeaderboard: ANYBODY,
  getPrizeTable: ANYBODY,
  auditLedger: OPERATORS,
};
