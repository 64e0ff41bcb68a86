// A customer who comes by a link with `embed=1` sees that campaign alone.
import type { Route } from "../routes.js";
import { visitText } from "../visit-text.js";

/** Empty unless the page is embedded. */
export const embeddedCampaignId = visitText("ladders.embedded-campaign");

/** An embedded page has only its campaign, that campaign's games, and the wallet into which they pay. */
export function confinedRoute(route: Route): Route {
  const campaignId = embeddedCampaignId.value;
  if (!campaignId || route.screen === "game" || route.screen === "wallet") return route;
  return { screen: "campaign", campaignId };
}
