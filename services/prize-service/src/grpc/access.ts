import type { proto } from "@ladders/contracts";
import {
  type AccessTable,
  ANYBODY,
  type Caller,
  FINANCE,
  MARKETING,
  OPERATORS,
  ownerOf,
  PERSONALIZED,
  PLAYERS,
  readers,
  SERVICES,
  STAFF,
  SUPPORT,
} from "@ladders/service-kit";

const walletReaders = ({ playerId }: { playerId: string }) => ownerOf(playerId, "support", "finance");

export function prizeAccess(anonymousReads: boolean): AccessTable<proto.PrizeServiceDefinition> {
  return {
    settleGame: SERVICES,
    settleGames: SERVICES,
    getWallet: walletReaders,
    listPayouts: (request) =>
      request.playerId ? walletReaders(request) : { roles: ["player", "finance", "operator"] },
    listWalletEntries: walletReaders,
    adjustWallet: FINANCE,
    listLedgerEntries: FINANCE,
    // A leaderboard of real money needs a token. The handler checks that, because it must first look up the currency.
    getLeaderboard: { ...readers(anonymousReads), ...PERSONALIZED },
    getPrizeTable: ANYBODY,
    auditLedger: FINANCE,
    restoreEntries: OPERATORS,
    eraseName: OPERATORS,
  };
}

export const CAMPAIGN_ACCESS: AccessTable<proto.CampaignServiceDefinition> = {
  createCampaign: MARKETING,
  updateCampaign: MARKETING,
  getCampaign: PERSONALIZED,
  listCampaigns: PERSONALIZED,
  getCampaignReport: STAFF,
  playSolo: PLAYERS,
  listSoloGames: ({ playerId }) => ownerOf(playerId, "support"),
  addCodes: MARKETING,
  renewSoloSeeds: OPERATORS,
  grantEntries: SUPPORT,
  revokeGrant: SUPPORT,
  acceptConditions: PLAYERS,
  addPicture: MARKETING,
  getPicture: ANYBODY,
  holdSeats: SERVICES,
  releaseHolds: SERVICES,
  takeHoldChecks: SERVICES,
};

export const WEBHOOK_ACCESS: AccessTable<proto.WebhookServiceDefinition> = {
  listDeliveries: FINANCE,
  resendDeliveries: FINANCE,
};

export const STAFF_ACCESS: AccessTable<proto.StaffServiceDefinition> = {
  getStaffMember: STAFF,
  blockPlayer: SUPPORT,
  unblockPlayer: SUPPORT,
  listBlocks: SUPPORT,
  getPlayerHistory: SUPPORT,
  eraseCustomer: OPERATORS,
  listAuditRecords: OPERATORS,
  countLedgerEntries: FINANCE,
  runAudit: FINANCE,
  getBlockList: SERVICES,
  addAuditRecords: SERVICES,
};

/** Hides a voucher code from all staff but operators. Players keep it, since they can only ever read their own prizes. */
export function withoutSecretCode<Message extends { code: string }>(
  message: Message,
  { role }: Caller,
): Message {
  return role === "player" || role === "operator" ? message : { ...message, code: "" };
}
