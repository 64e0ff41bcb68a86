import type { proto } from "@ladders/contracts";
import { type AccessTable, ANYBODY, OPERATORS, ownerOf, SERVICES } from "@ladders/service-kit";

export const PRIZE_ACCESS: AccessTable<proto.PrizeServiceDefinition> = {
  settleGame: SERVICES,
  getWallet: ownerOf,
  listPayouts: ownerOf,
  listWalletEntries: ownerOf,
  adjustWallet: OPERATORS,
  listLedgerEntries: OPERATORS,
  getLeaderboard: ANYBODY,
  getPrizeTable: ANYBODY,
  auditLedger: OPERATORS,
  eraseName: OPERATORS,
};

export const CAMPAIGN_ACCESS: AccessTable<proto.CampaignServiceDefinition> = {
  createCampaign: OPERATORS,
  updateCampaign: OPERATORS,
  getCampaign: ANYBODY,
  listCampaigns: ANYBODY,
  getCampaignReport: OPERATORS,
  holdSeat: SERVICES,
  releaseHolds: SERVICES,
};
