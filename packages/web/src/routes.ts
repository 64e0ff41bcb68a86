// Routes live after the #, so the gateway needs to know none of them.

export const LINKS = {
  lobby: "#/",
  newGame: "#/new",
  device: "#/device",
  wallet: "#/wallet",
  leaderboard: "#/leaderboard",
  key: "#/key",
} as const;

type PlainScreen = keyof typeof LINKS;

export type Route =
  { screen: PlainScreen } | { screen: "game"; gameId: string } | { screen: "campaign"; campaignId: string };

export function gameLink(gameId: string): string {
  return `#/games/${gameId}`;
}

export function campaignLink(campaignId: string): string {
  return `#/campaigns/${encodeURIComponent(campaignId)}`;
}

/** Anything unknown leads to the lobby. */
export function parseRoute(hash: string): Route {
  const gameId = /^#\/games\/([\w-]+)/.exec(hash)?.[1];
  if (gameId) return { screen: "game", gameId };

  const campaignId = /^#\/campaigns\/([\w%-]+)/.exec(hash)?.[1];
  if (campaignId) return { screen: "campaign", campaignId };

  const screens = Object.keys(LINKS) as PlainScreen[];
  return { screen: screens.find((screen) => LINKS[screen] === hash) ?? "lobby" };
}

/** What a site's link says. */
export interface SiteLink {
  readonly token: string | undefined;
  /** The link of the screen to show, if it names one. */
  readonly destination: string | undefined;
  readonly language: string | undefined;
  /** The campaign to show alone, or empty for none. Undefined if the link leaves that as it is. */
  readonly embeddedId: string | undefined;
}

/** Reads `#token=…&campaign=ID` or `#token=…&return_to=/wallet`. Undefined for any other hash. */
export function parseSiteLink(hash: string): SiteLink | undefined {
  const fields = new URLSearchParams(hash.replace(/^#[/?]*/, ""));
  if (!["token", "campaign", "return_to", "lang"].some((name) => fields.has(name))) return undefined;

  const token = fields.get("token")?.trim();
  const returnTo = fields.get("return_to");
  const campaignId = fields.get("campaign");

  const campaignHash = campaignId ? campaignLink(campaignId) : undefined;
  const embeddedId = fields.get("embed") === "1" ? encodeURIComponent(campaignId ?? "") : "";

  return {
    token,
    destination: returnTo?.startsWith("/") ? `#${returnTo}` : campaignHash,
    language: fields.get("lang") || undefined,
    embeddedId: campaignId ? embeddedId : undefined,
  };
}
