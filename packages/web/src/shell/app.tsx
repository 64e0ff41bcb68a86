import { useLayoutEffect, useRef } from "preact/hooks";
import { GameScreen } from "../game/game-screen.js";
import { KeyScreen } from "../identity/key-screen.js";
import { LobbyScreen } from "../lobby/lobby-screen.js";
import { NewGameScreen } from "../lobby/new-game-screen.js";
import { LeaderboardScreen } from "../money/leaderboard-screen.js";
import { WalletScreen } from "../money/wallet-screen.js";
import { createStore, useStore } from "../store.js";
import { Masthead } from "./masthead.js";
import { parseRoute } from "./route.js";

const SCREENS = {
  lobby: LobbyScreen,
  newGame: NewGameScreen,
  wallet: WalletScreen,
  leaderboard: LeaderboardScreen,
  key: KeyScreen,
};

const currentRoute = createStore(parseRoute(location.hash));
const firstRoute = currentRoute.get();
addEventListener("hashchange", () => currentRoute.set(parseRoute(location.hash)));

export function App() {
  const route = useStore(currentRoute);
  const main = useRef<HTMLElement>(null);

  // A new screen starts at its top, for the eye and for the keyboard, as a new page would.
  useLayoutEffect(() => {
    if (route === firstRoute) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route]);

  const Screen = route.screen === "game" ? undefined : SCREENS[route.screen];
  return (
    <>
      <Masthead route={route} />
      <main ref={main} tabIndex={-1}>
        {Screen && <Screen />}
        {route.screen === "game" && <GameScreen key={route.gameId} gameId={route.gameId} />}
      </main>
    </>
  );
}
