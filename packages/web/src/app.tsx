import { useLayoutEffect, useRef } from "preact/hooks";
import { CampaignScreen } from "./campaign/campaign-screen.js";
import { ErrorMessage } from "./components/error-message.js";
import { DeviceScreen } from "./device/device-screen.js";
import { GameScreen } from "./game/game-screen.js";
import { SeatReminder } from "./game/seat-reminder.js";
import { LobbyScreen } from "./lobby/lobby-screen.js";
import { NewGameScreen } from "./lobby/new-game-screen.js";
import { showsMoney } from "./money.js";
import { currentRoute, linkError } from "./navigation.js";
import { tokenRefusal } from "./player/identity.js";
import { KeyScreen } from "./player/key-screen.js";
import { LeaderboardScreen } from "./player/leaderboard-screen.js";
import { currentPlayer } from "./player/player.js";
import { WalletScreen } from "./player/wallet-screen.js";
import { LINKS, type Route } from "./routes.js";
import { serverInfo } from "./server/server-info.js";
import { SignInScreen } from "./sign-in/sign-in-screen.js";

const SCREENS = {
  lobby: LobbyScreen,
  newGame: NewGameScreen,
  device: DeviceScreen,
  wallet: WalletScreen,
  leaderboard: LeaderboardScreen,
  key: KeyScreen,
};

const PLAY_TAB = ["lobby", "Play"] as const;
const MONEY_TABS = [
  ["leaderboard", "Leaders"],
  ["wallet", "Wallet"],
] as const;

export function App() {
  const route = currentRoute.value;
  const firstRoute = useRef(route).current;
  const main = useRef<HTMLElement>(null);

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
        <ErrorMessage error={linkError.value} />
        <Screen key={JSON.stringify(route)} route={route} />
      </main>
    </>
  );
}

function Screen({ route }: { route: Route }) {
  const refusal = tokenRefusal.value;
  if (needsToken(route) && (!currentPlayer.value || refusal)) return <SignInScreen refusal={refusal} />;

  if (route.screen === "game") return <GameScreen gameId={route.gameId} />;
  if (route.screen === "campaign") return <CampaignScreen campaignId={route.campaignId} />;

  const PlainScreen = SCREENS[route.screen];
  return <PlainScreen />;
}

/** Whether a screen is of no use without a token, and can't make its visitor a guest. */
function needsToken({ screen }: Route): boolean {
  const { guests, anonymousReads } = serverInfo.value;
  if (screen === "key" || screen === "device") return false;
  return !anonymousReads || (!guests && (screen === "wallet" || screen === "newGame"));
}

function Header({ route }: { route: Route }) {
  const tabs = showsMoney.value && route.screen !== "device" ? [PLAY_TAB, ...MONEY_TABS] : [PLAY_TAB];

  return (
    <header class="site-header">
      <a class="brand" href={LINKS.lobby}>
        <img src="./icon.svg" alt="" width="34" height="34" />
        Ladders
      </a>
      <nav>
        {tabs.map(([screen, label]) => (
          <a key={screen} href={LINKS[screen]} aria-current={route.screen === screen ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}
