// The solo campaign that every solo scenario plays, on a site as a shop runs it.
import { proto } from "../../packages/client/src/index.js";
import { ROOMY_BUDGET_CENTS } from "../campaign/retailer.js";
import { type Site, startSite } from "../ladders/site.js";

export const SOLO_ID = "solo";

/** On the default board, with six rolls, about one game in ten wins it. */
export const PRIZE = { id: "cash", cells: [14], kind: proto.PrizeKind.PRIZE_KIND_CASH, cents: 500 };

export async function startSoloSite(
  layout: readonly string[][],
  terms: Partial<proto.Campaign> = {},
  profilePrefix?: string,
): Promise<Site> {
  const site = await startSite(layout, profilePrefix);
  const campaign = { id: SOLO_ID, budgetCents: ROOMY_BUDGET_CENTS, solo: { prizes: [PRIZE] }, ...terms };

  await site.operator.campaign.createCampaign({ campaign });
  return site;
}
