import { t } from "./language/translate.js";
import { showsMoney } from "./money.js";
import type { Route } from "./routes.js";
import { LINKS } from "./routes.js";
import { embeddedCampaignId } from "./shop/embedding.js";
import { dressedAs } from "./shop/look.js";
import { ShopLink } from "./shop/shop-link.js";
import { usePicture } from "./shop/use-picture.js";

const PLAY_TAB = ["lobby", "tab.play"] as const;
const MONEY_TABS = [
  ["leaderboard", "tab.leaders"],
  ["wallet", "tab.wallet"],
] as const;

export function Header({ route }: { route: Route }) {
  const campaign = dressedAs.value;
  const logo = usePicture(campaign?.look?.logo);
  const embeddedId = embeddedCampaignId.value;

  if (embeddedId) {
    return (
      <header class="site-header">
        {logo ? <img class="logo" src={logo} alt="" /> : <span />}
        <nav>
          {route.screen === "campaign" ? (
            <ShopLink campaign={campaign} />
          ) : (
            <a href={`#/campaigns/${embeddedId}`}>{t("campaign.back")}</a>
          )}
        </nav>
      </header>
    );
  }

  const tabs = showsMoney.value && route.screen !== "device" ? [PLAY_TAB, ...MONEY_TABS] : [PLAY_TAB];
  return (
    <header class="site-header">
      {logo ? (
        <img class="logo" src={logo} alt="" />
      ) : (
        <a class="brand" href={LINKS.lobby}>
          <img src="./icon.svg" alt="" width="34" height="34" />
          Ladders
        </a>
      )}
      <nav>
        {tabs.map(([screen, label]) => (
          <a key={screen} href={LINKS[screen]} aria-current={route.screen === screen ? "page" : undefined}>
            {t(label)}
          </a>
        ))}
      </nav>
    </header>
  );
}
