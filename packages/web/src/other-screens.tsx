// Every screen but a campaign's. They are loaded together, so that whoever has seen one can reach the rest offline.

import { DeviceScreen } from "./device/device-screen.js";
import { GameScreen } from "./game/game-screen.js";
import { LobbyScreen } from "./lobby/lobby-screen.js";
import { NewGameScreen } from "./lobby/new-game-screen.js";
import { LeaderboardScreen } from "./player/leaderboard-screen.js";
import { TokenScreen } from "./player/token-screen.js";
import { WalletScreen } from "./player/wallet-screen.js";
import type { Route } from "./routes.js";

const SCREENS = {
  lobby: LobbyScreen,
  newGame: NewGameScreen,
  device: DeviceScreen,
  wallet: WalletScreen,
  leaderboard: LeaderboardScreen,
  key: TokenScreen,
};

export function OtherScreen({ route }: { route: Exclude<Route, { screen: "campaign" }> }) {
  if (route.screen === "game") return <GameScreen gameId={route.gameId} />;

  const PlainScreen = SCREENS[route.screen];
  return <PlainScreen />;
}
