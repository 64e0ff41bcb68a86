import type { proto } from "@ladders/contracts";
import {
  type AccessTable,
  ANYBODY,
  OPERATORS,
  ownerOf,
  PERSONALIZED,
  readers,
  SERVICES,
} from "@ladders/service-kit";

export function prizeAccess(anonymousReads: boolean): AccessTable<proto.PrizeServiceDefinition> {
  return {
    settleGame: SERVICES,
    getWallet: ownerOf,
    listPayouts: ownerOf,
    listWalletEntries: ownerOf,
    adjustWallet: OPERATORS,
    listLedgerEntries: OPERATORS,
    getLeaderboard: readers(anonymousReads),
    getPrizeTable: ANYBODY,
    auditLedger: OPERATORS,
    eraseName: OPERATORS,
  };
}

export const CAMPAIGN_ACCESS: AccessTable<proto.CampaignServiceDefinition> = {
  createCampaign: OPERATORS,
  updateCampaign: OPERATORS,
  getCampaign: PERSONALIZED,
  listCampaigns: ANYBODY,
  getCampaignReport: OPERATORS,
  holdSeats: SERVICES,
  releaseHolds: SERVICES,
};

export const WEBHOOK_ACCESS: AccessTable<proto.WebhookServiceDefinition> = {
  listDeliveries: OPERATORS,
  resendDeliveries: OPERATORS,
};
