import { proto } from "@ladders/client/web";
import { LastCampaign } from "../campaign/last-campaign.js";
import { useTitle } from "../components/use-title.js";
import { tokenRefusal } from "../player/identity.js";
import { currentPlayer, reader } from "../player/player.js";
import { GameList } from "./game-list.js";
import { Hero } from "./hero.js";

const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING } = proto.GameStatus;

export function LobbyScreen() {
  const player = currentPlayer.value;
  useTitle("Play");

  return (
    <>
      <LastCampaign />
      <Hero />
      <div class="game-lists">
        {player && !tokenRefusal.value && (
          <GameList
            key={`${player.token} ${player.id}`}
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
          filter={{ status: GAME_STATUS_LOBBY, occupied: true }}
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
