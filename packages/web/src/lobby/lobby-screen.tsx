import { proto } from "@ladders/client/web";
import { LastCampaign } from "../campaign/last-campaign.js";
import { useTitle } from "../components/use-title.js";
import { t } from "../language/translate.js";
import { tokenRefusal } from "../player/identity.js";
import { currentPlayer, reader } from "../player/player.js";
import { GameList } from "./game-list.js";
import { Hero } from "./hero.js";

const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING } = proto.GameStatus;

export function LobbyScreen() {
  const player = currentPlayer.value;
  useTitle(t("tab.play"));

  return (
    <>
      <LastCampaign />
      <Hero />
      <div class="game-lists">
        {player && !tokenRefusal.value && (
          <GameList
            key={`${player.token} ${player.id}`}
            title={t("lobby.yourGames")}
            whenEmpty={t("lobby.noneOfYours")}
            client={player.client}
            filter={{ playerId: player.id }}
          />
        )}
        <GameList
          title={t("lobby.openTables")}
          whenEmpty={t("lobby.noneOpen")}
          client={reader.value}
          filter={{ status: GAME_STATUS_LOBBY, occupied: true }}
        />
        <GameList
          title={t("lobby.beingPlayed")}
          whenEmpty={t("lobby.noneRunning")}
          client={reader.value}
          filter={{ status: GAME_STATUS_RUNNING }}
        />
      </div>
    </>
  );
}
