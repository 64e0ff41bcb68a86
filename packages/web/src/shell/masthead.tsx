import { LINKS, type Route } from "./route.js";

const TABS = [
  ["lobby", "Play"],
  ["leaderboard", "Leaders"],
  ["wallet", "Wallet"],
] as const;

export function Masthead({ route }: { route: Route }) {
  return (
    <header class="masthead">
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
