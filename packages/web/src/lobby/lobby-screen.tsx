import { proto } from "@ladders/client/web";
import { server } from "../calls/server.js";
import { usePlayer } from "../identity/player.js";
import { useTitle } from "../shell/use-title.js";
import { GameList } from "./game-list.js";
import { Hero } from "./hero.js";

const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING } = proto.GameStatus;

export function LobbyScreen() {
  const player = usePlayer();
  useTitle("Play");

  return (
    <>
      <Hero />
      <div class="game-lists">
        {player && (
          <GameList
            key={player.key}
            title="Your games"
            whenEmpty="The games you join will be here, to go back to or to replay."
            client={player.client}
            filter={{ playerId: player.id }}
          />
        )}
        <GameList
          title="Open tables"
          whenEmpty="Nobody is waiting for players. Start a game, and others will find it here."
          client={server}
          filter={{ status: GAME_STATUS_LOBBY }}
        />
        <GameList
          title="Being played"
          whenEmpty="The dice are quiet. Games under way appear here for you to watch."
          client={server}
          filter={{ status: GAME_STATUS_RUNNING }}
        />
      </div>
    </>
  );
}
