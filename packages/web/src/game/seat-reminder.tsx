import type { proto } from "@ladders/client/web";
import { useRef } from "preact/hooks";
import { lazyComponent } from "../components/lazy.js";
import { t } from "../language/translate.js";
import type { Player } from "../player/player.js";
import { currentPlayer } from "../player/player.js";
import type { Route } from "../routes.js";
import { useQuery } from "../server/calls.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { activeSeatOf, isEvicted } from "./state.js";

const GAMES_SEARCHED = 10;
// Only a seat that was taken in another tab or on another device waits for this.
const REFRESH_MS = 30_000;

const LazyBar = lazyComponent(async () => (await import("./reminder-bar.js")).ReminderBar, { isQuiet: true });

/** Keeps a player's games in sight on every other screen, and leads back to the one that needs them most. */
export function SeatReminder({ route }: { route: Route }) {
  const player = currentPlayer.value;
  return (
    <aside class="seat-reminder" aria-label={t("reminder.title")} aria-live="polite">
      {player && <Reminder key={player.id} player={player} route={route} />}
    </aside>
  );
}

function Reminder({ player, route }: { player: Player; route: Route }) {
  const shownId = route.screen === "game" ? route.gameId : undefined;
  const followedIds = useRef<readonly string[]>([]);
  const { lastValue = [] } = useQuery(
    JSON.stringify(route),
    async (signal) => (await findSeats(player, followedIds.current, signal)).filter((id) => id !== shownId),
    REFRESH_MS,
  );

  const gameIds = lastValue.filter((id) => id !== shownId);
  followedIds.current = gameIds;
  if (gameIds.length === 0) return null;

  return (
    <LazyBar
      gameIds={gameIds}
      myId={player.id}
      isBesideGame={route.screen === "game" || route.screen === "device"}
    />
  );
}

/** A game in which the player's time ran out stays until they have looked at it, so that they can't miss the news. */
async function findSeats(
  { id, client }: Player,
  followedIds: readonly string[],
  signal: AbortSignal,
): Promise<string[]> {
  const request = { playerId: id, campaignId: embeddedCampaignId.value, pageSize: GAMES_SEARCHED };
  const { games } = await client.game.listGames(request, { signal });

  const isNews = (game: proto.Game) =>
    followedIds.includes(game.id) && game.seats.some((seat) => seat.playerId === id && isEvicted(seat));
  return [...games.filter((game) => activeSeatOf(game, id)), ...games.filter(isNews)].map((game) => game.id);
}
