import type { Payout, PrizeTable } from "@ladders/rules";
import type * as proto from "./generated/ladders/prize/v1/prize.js";

export function prizeTableToProto(table: PrizeTable): proto.PrizeTable {
  return { winnerCents: table.winnerCents, bumperCents: [...table.bumperCents] };
}

export function payoutToProto(payout: Payout): proto.Payout {
  return { ...payout, campaignId: payout.campaignId ?? "", time: new Date(payout.time) };
}

export function payoutFromProto({ campaignId, ...payout }: proto.Payout): Payout {
  return { ...payout, time: payout.time?.getTime() ?? 0, ...(campaignId && { campaignId }) };
}
