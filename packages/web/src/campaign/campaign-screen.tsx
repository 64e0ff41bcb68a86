import { useLayoutEffect } from "preact/hooks";
import { ErrorMessage } from "../components/error-message.js";
import { lazyComponent } from "../components/lazy.js";
import { useTitle } from "../components/use-title.js";
import { titleOf } from "../language/formats.js";
import { t } from "../language/translate.js";
import { useLook } from "../shop/look.js";
import { SoloCampaign } from "../solo/solo-campaign.js";
import { lastCampaignId } from "./last-campaign.js";
import { UnknownCampaign, useStanding } from "./standing.js";
import { WayOut } from "./way-out.js";

const LazyTables = lazyComponent(async () => (await import("./table-campaign.js")).TableCampaign);

export function CampaignScreen({ campaignId }: { campaignId: string }) {
  const { standing, isFresh, error, refresh } = useStanding(campaignId);
  const campaign = standing?.campaign;
  const isUnknown = error instanceof UnknownCampaign;
  const standIn = isUnknown ? t("campaign.none") : t("campaign.title");

  useLook(campaign);
  useTitle(campaign ? titleOf(campaign) : standIn);
  useLayoutEffect(() => {
    if (campaign) lastCampaignId.value = campaign.id;
  }, [campaign?.id]);

  if (!standing) {
    return (
      <div class={error ? "column" : "column loading"}>
        <h1>{standIn}</h1>
        <ErrorMessage error={error} />
        {isUnknown && <WayOut campaign={undefined} />}
      </div>
    );
  }

  const { solo } = standing.campaign;
  return solo ? (
    <SoloCampaign standing={standing} terms={solo} isFresh={isFresh} error={error} onChange={refresh} />
  ) : (
    <LazyTables standing={standing} error={error} onChange={refresh} />
  );
}
