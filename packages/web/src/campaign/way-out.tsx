import type { proto } from "@ladders/client/web";
import { t } from "../language/translate.js";
import { LINKS } from "../routes.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { isInFrame } from "../shop/is-in-frame.js";
import { ShopLink } from "../shop/shop-link.js";

/** Where to go from a campaign that is over, or was never there. */
export function WayOut({ campaign }: { campaign: proto.Campaign | undefined }) {
  if (campaign?.look?.shopUrl && !isInFrame) return <ShopLink campaign={campaign} class="button gold" />;
  if (embeddedCampaignId.value) return <p>{t("campaign.seeShop")}</p>;

  return (
    <a class="button gold" href={LINKS.lobby}>
      {t("lobby.findGame")}
    </a>
  );
}
