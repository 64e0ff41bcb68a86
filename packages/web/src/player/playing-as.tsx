import { rich, t } from "../language/translate.js";
import { LINKS } from "../routes.js";
import { serverInfo } from "../server/server-info.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { playerName } from "./identity.js";
import { currentPlayer } from "./player.js";

export function PlayingAs() {
  const player = currentPlayer.value;
  if (!player || embeddedCampaignId.value) return null;

  return (
    <p>
      {rich("player.playingAs", {
        name: (
          <a href={LINKS.key}>
            <bdi>{playerName.value}</bdi>
          </a>
        ),
      })}
      {player.isGuest && serverInfo.value.guests && (
        <>
          {" · "}
          <a href={LINKS.key}>{t("player.change")}</a>
        </>
      )}
    </p>
  );
}
