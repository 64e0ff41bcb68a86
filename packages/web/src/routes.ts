// Routes live after the #, so the gateway needs to know none of them.

export const LINKS = {
  lobby: "#/",
  newGame: "#/new",
  wallet: "#/wallet",
  leaderboard: "#/leaderboard",
  key: "#/key",
} as const;

type PlainScreen = keyof typeof LINKS;

export type Route = { screen: PlainScreen } | { screen: "game"; gameId: string };

export function gameLink(gameId: string): string {
  return `#/games/${gameId}`;
}

/** Anything unknown leads to the lobby. */
export function parseRoute(hash: string): Route {
  const gameId = /^#\/games\/([\w-]+)/.exec(hash)?.[1];
  if (gameId) return { screen: "game", gameId };

  const screens = Object.keys(LINKS) as PlainScreen[];
  return { screen: screens.find((screen) => LINKS[screen] === hash) ?? "lobby" };
}
