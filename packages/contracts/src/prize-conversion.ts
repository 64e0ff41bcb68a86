import type { Payout, PrizeTable } from "@ladders/rules";
import type * as proto from "./generated/ladders/prize/v1/prize.js";
import { PLAY_CURRENCY } from "./money.js";

/** Also the currency of every campaign that was stored without one. */
export const DEFAULT_CAMPAIGN_CURRENCY = "USD";

export function prizeTableToProto(table: PrizeTable): proto.PrizeTable {
  return { winnerCents: table.winnerCents, bumperCents: [...table.bumperCents] };
}

/** The currency of a game or of a payout. */
export function currencyOf({ campaignId, currency }: Pick<Payout, "campaignId" | "currency">): string {
  return currency || (campaignId ? DEFAULT_CAMPAIGN_CURRENCY : PLAY_CURRENCY);
}

export function payoutToProto(payout: Payout): proto.Payout {
  const { campaignId = "", time } = payout;
  return { ...payout, campaignId, currency: currencyOf(payout), time: new Date(time), prizeId: "", code: "" };
}

/** For the payout of a game at a table, which has no solo prize. */
export function payoutFromProto({
  campaignId,
  prizeId: _prizeId,
  code: _code,
  ...payout
}: proto.Payout): Payout {
  return { ...payout, time: payout.time?.getTime() ?? 0, ...(campaignId && { campaignId }) };
}
