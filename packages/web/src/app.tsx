import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameScreen } from "./game/game-screen.js";
import { LobbyScreen } from "./lobby/lobby-screen.js";
import { NewGameScreen } from "./lobby/new-game-screen.js";
import { KeyScreen } from "./player/key-screen.js";
import { LeaderboardScreen } from "./player/leaderboard-screen.js";
import { WalletScreen } from "./player/wallet-screen.js";
import { LINKS, parseRoute, type Route } from "./routes.js";

const SCREENS = {
  lobby: LobbyScreen,
  newGame: NewGameScreen,
  wallet: WalletScreen,
  leaderboard: LeaderboardScreen,
  key: KeyScreen,
};

const TABS = [
  ["lobby", "Play"],
  ["leaderboard", "Leaders"],
  ["wallet", "Wallet"],
] as const;

const currentRoute = signal(parseRoute(location.hash));
const firstRoute = currentRoute.value;
addEventListener("hashchange", () => {
  currentRoute.value = parseRoute(location.hash);
});

export function App() {
  const route = currentRoute.value;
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
      <Header route={route} />
      <main ref={main} tabIndex={-1}>
        {Screen && <Screen />}
        {route.screen === "game" && <GameScreen key={route.gameId} gameId={route.gameId} />}
      </main>
    </>
  );
}

function Header({ route }: { route: Route }) {
  return (
    <header class="site-header">
      <a class="brand" href={LINKS.lobby}>
        <img src="./icon.svg" alt="" width="34" height="34" />
        Ladders
      </a>
      <nav>
        {TABS.map(([screen, label]) => (
          <a key={screen} href={LINKS[screen]} aria-current={route.screen === screen ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}
