import type { proto } from "@ladders/contracts";
import {
  type AccessTable,
  ANYBODY,
  type Call,
  OPERATORS,
  ownerOf,
  PERSONALIZED,
  PLAYERS,
  readers,
  SERVICES,
} from "@ladders/service-kit";

/** For a call that is open to anybody, and shows more to operators. */
export function isOperator(call: Call): boolean {
  return call.callerId !== undefined && call.caller.role === "operator";
}

export function prizeAccess(anonymousReads: boolean): AccessTable<proto.PrizeServiceDefinition> {
  return {
    settleGame: SERVICES,
    settleGames: SERVICES,
    getWallet: ownerOf,
    listPayouts: ownerOf,
    listWalletEntries: ownerOf,
    adjustWallet: OPERATORS,
    listLedgerEntries: OPERATORS,
    // In a real currency the handler asks for a token, since only the ledger knows which currency is the default.
    getLeaderboard: { ...readers(anonymousReads), ...PERSONALIZED },
    getPrizeTable: ANYBODY,
    auditLedger: OPERATORS,
    restoreEntries: OPERATORS,
    eraseName: OPERATORS,
  };
}

export const CAMPAIGN_ACCESS: AccessTable<proto.CampaignServiceDefinition> = {
  createCampaign: OPERATORS,
  updateCampaign: OPERATORS,
  getCampaign: PERSONALIZED,
  listCampaigns: PERSONALIZED,
  getCampaignReport: OPERATORS,
  playSolo: PLAYERS,
  listSoloGames: ownerOf,
  addCodes: OPERATORS,
  renewSoloSeeds: OPERATORS,
  grantEntries: OPERATORS,
  revokeGrant: OPERATORS,
  acceptConditions: PLAYERS,
  addPicture: OPERATORS,
  getPicture: ANYBODY,
  holdSeats: SERVICES,
  releaseHolds: SERVICES,
  takeHoldChecks: SERVICES,
};

export const WEBHOOK_ACCESS: AccessTable<proto.WebhookServiceDefinition> = {
  listDeliveries: OPERATORS,
  resendDeliveries: OPERATORS,
};
