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
    // In a real currency the handler asks for a token, since only the ledger knows which currency is the default.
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

/** A voucher code is as good as money. A player is only ever given their own; of staff, only operators see one. */
export function withoutSecretCode<Message extends { code: string }>(
  message: Message,
  { role }: Caller,
): Message {
  return role === "player" || role === "operator" ? message : { ...message, code: "" };
}
