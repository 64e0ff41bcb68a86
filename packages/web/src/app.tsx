import { useLayoutEffect, useRef } from "preact/hooks";
import { CampaignScreen } from "./campaign/campaign-screen.js";
import { useCampaign } from "./campaign/use-campaign.js";
import { lazyComponent } from "./components/lazy.js";
import { SeatReminder } from "./game/seat-reminder.js";
import { Header } from "./header.js";
import { LanguageSelect } from "./language/language-select.js";
import { t } from "./language/translate.js";
import { currentRoute, isLinkBroken } from "./navigation.js";
import { notice } from "./notice.js";
import { playerName, tokenRefusal } from "./player/identity.js";
import { currentPlayer } from "./player/player.js";
import { playerChanges } from "./player/tokens.js";
import type { Route } from "./routes.js";
import { serverInfo } from "./server/server-info.js";
import { embeddedCampaignId } from "./shop/embedding.js";
import { dressedAs, useLook } from "./shop/look.js";
import { ShopLink } from "./shop/shop-link.js";
import { SignInScreen } from "./sign-in/sign-in-screen.js";

const LazyScreen = lazyComponent(async () => (await import("./other-screens.js")).OtherScreen);

export function App() {
  const route = currentRoute.value;
  const firstRoute = useRef(route).current;
  const main = useRef<HTMLElement>(null);

  // Screens that show a campaign give the page its look themselves.
  useLook(useCampaign(route.screen === "wallet" ? embeddedCampaignId.value : ""));

  // A new screen starts at its top, for the eye and for the keyboard, as a new page would.
  useLayoutEffect(() => {
    if (route === firstRoute) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route]);

  return (
    <>
      <Header route={route} />
      <SeatReminder route={route} />
      <main ref={main} tabIndex={-1}>
        {isLinkBroken.value && !currentPlayer.value && (
          <p class="error" role="alert">
            {t("signIn.brokenLink")}
          </p>
        )}
        <p class="notice" role="status">
          {notice.value && t(`notice.${notice.value}`, { name: playerName.value })}
        </p>
        {/* Whatever a player has begun ends with their screen, and so is never finished for the next. */}
        <Screen key={`${playerChanges.value} ${JSON.stringify(route)}`} route={route} />
      </main>
      <footer class="site-footer">
        {!embeddedCampaignId.value && <ShopLink campaign={dressedAs.value} />}
        <LanguageSelect />
      </footer>
    </>
  );
}

function Screen({ route }: { route: Route }) {
  const refusal = tokenRefusal.value;
  if (needsToken(route) && (!currentPlayer.value || refusal)) return <SignInScreen refusal={refusal} />;

  return route.screen === "campaign" ? (
    <CampaignScreen campaignId={route.campaignId} />
  ) : (
    <LazyScreen route={route} />
  );
}

/** Whether a screen is of no use without a token, and can't make its visitor a guest. */
function needsToken({ screen }: Route): boolean {
  const { guests, anonymousReads } = serverInfo.value;
  if (screen === "key" || screen === "device") return false;
  if (screen === "wallet" && embeddedCampaignId.value) return true;
  return !anonymousReads || (!guests && (screen === "wallet" || screen === "newGame"));
}
