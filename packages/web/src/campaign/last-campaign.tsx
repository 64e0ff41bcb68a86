import { titleOf } from "../language/formats.js";
import { rich } from "../language/translate.js";
import { campaignLink } from "../routes.js";
import { savedText } from "../saved-text.js";
import { hasClosedForGood } from "./describe-campaign.js";
import { useCampaign } from "./use-campaign.js";

export const lastCampaignId = savedText("ladders.campaign");

/** The way back to the campaign that this browser last opened. The page advertises no other. */
export function LastCampaign() {
  const campaign = useCampaign(lastCampaignId.value);
  if (!campaign || hasClosedForGood(campaign)) return null;

  return (
    <a class="card last-campaign" href={campaignLink(campaign.id)}>
      {rich("campaign.backTo", { title: <bdi>{titleOf(campaign)}</bdi> })}
    </a>
  );
}
