import { Countdown } from "../components/countdown.js";
import { currentPlayer, type Player } from "../player/player.js";
import { gameLink, type Route } from "../routes.js";
import { useQuery } from "../server/calls.js";
import { useGames } from "../server/use-game.js";
import { mostUrgentReminder } from "./describe-reminder.js";
import { activeSeatOf, isInLobby } from "./state.js";

const GAMES_SEARCHED = 10;
const GAMES_FOLLOWED = 4;
// Only a seat that was taken in another tab or on another device waits for this.
const REFRESH_MS = 30_000;

/** Keeps a player's games in sight on every other screen, and leads back to the one that needs them most. */
export function SeatReminder({ route }: { route: Route }) {
  const player = currentPlayer.value;
  return (
    <aside class="seat-reminder" aria-label="Your seat" aria-live="polite">
      {player && <Reminder key={player.id} player={player} route={route} />}
    </aside>
  );
}

function Reminder({ player, route }: { player: Player; route: Route }) {
  const shownId = route.screen === "game" ? route.gameId : undefined;
  const { lastValue: gameIds = [] } = useQuery(
    JSON.stringify(route),
    async (signal) => (await findSeats(player, signal)).filter((id) => id !== shownId),
    REFRESH_MS,
  );
  const followed = useGames(gameIds.filter((id) => id !== shownId).slice(0, GAMES_FOLLOWED));

  // Beside another game, a table that only waits isn't worth the room.
  const isBesideGame = route.screen === "game" || route.screen === "device";
  const games = followed.filter(({ log }) => !isBesideGame || !isInLobby(log.game));
  const reminder = mostUrgentReminder(games, player.id);
  if (!reminder) return null;

  const { log, sentence, until, isUrgent } = reminder;
  return (
    <a href={gameLink(log.game.id)} data-urgent={isUrgent}>
      <span>
        {sentence} {until && <Countdown until={until} timeOffsetMs={log.timeOffsetMs} />}
      </span>{" "}
      <u>{isBesideGame ? "To your other game" : "Back to the game"}</u>
    </a>
  );
}

async function findSeats({ id, client }: Player, signal: AbortSignal): Promise<string[]> {
  const { games } = await client.game.listGames({ playerId: id, pageSize: GAMES_SEARCHED }, { signal });
  return games.filter((game) => activeSeatOf(game, id)).map((game) => game.id);
}
