import { type LaddersClient, proto } from "@ladders/client/web";
import { PieceIcon } from "../board/piece-icon.js";
import { LastCampaign } from "../campaign/last-campaign.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { hasEnded, isBarred, isOut, modeName, progressOf, seatOf } from "../game/state.js";
import { currentPlayer, reader } from "../player/player.js";
import { gameLink } from "../routes.js";
import { useQuery } from "../server/calls.js";
import { listOf } from "../wording.js";
import { Hero } from "./hero.js";

const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING } = proto.GameStatus;

const PAGE_SIZE = 8;
const REFRESH_MS = 5000;

export function LobbyScreen() {
  const player = currentPlayer.value;
  useTitle("Play");

  return (
    <>
      <LastCampaign />
      <Hero />
      <div class="game-lists">
        {player && (
          <GameList
            title="Your games"
            whenEmpty="The games you join will be here, to go back to or to replay."
            client={player.client}
            filter={{ playerId: player.id }}
          />
        )}
        <GameList
          title="Open tables"
          whenEmpty="Nobody is waiting for players. Start a game, and others will find it here."
          client={reader.value}
          filter={{ status: GAME_STATUS_LOBBY }}
        />
        <GameList
          title="Being played"
          whenEmpty="The dice are quiet. Games under way appear here for you to watch."
          client={reader.value}
          filter={{ status: GAME_STATUS_RUNNING }}
        />
      </div>
    </>
  );
}

interface GameListProps {
  readonly title: string;
  readonly whenEmpty: string;
  readonly client: LaddersClient;
  readonly filter: Partial<proto.ListGamesRequest>;
}

function GameList({ title, whenEmpty, client, filter }: GameListProps) {
  const { value, error } = useQuery(
    client.token ?? "",
    (signal) => client.game.listGames({ ...filter, pageSize: PAGE_SIZE }, { signal }),
    REFRESH_MS,
  );

  return (
    <section class="card game-list" aria-label={title}>
      <h2>{title}</h2>
      <ErrorMessage error={error} />
      {value?.games.length === 0 && <p class="empty">{whenEmpty}</p>}
      <ul>
        {value?.games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}

function GameRow({ game }: { game: proto.Game }) {
  const player = currentPlayer.value;
  const facts = [modeName(game), progressOf(game), ...(game.paysPrizes ? [] : ["Practice"])];

  return (
    <li>
      <a class="game-row" href={gameLink(game.id)}>
        <span class="game-row-pieces">
          {game.seats.map((seat, index) => (
            <PieceIcon key={seat.playerId} seatIndex={index} name={seat.name} />
          ))}
        </span>
        <strong>{listOf(game.seats.map(({ name }) => name)) || "An empty table"}</strong>
        <span class="hint">{facts.join(" · ")}</span>
        <span class="game-row-action">{actionFor(game, player?.id)}</span>
      </a>
    </li>
  );
}

function actionFor(game: proto.Game, playerId: string | undefined): string {
  if (hasEnded(game)) return "Replay";

  const seat = seatOf(game, playerId);
  if (seat) return isOut(seat) ? "Watch" : "Return";
  return game.joinable && !isBarred(game, playerId) ? "Join" : "Watch";
}
