import { LINKS } from "../routes.js";
import { serverInfo } from "../server/server-info.js";
import { playerName } from "./identity.js";
import { currentPlayer } from "./player.js";

export function PlayingAs() {
  const player = currentPlayer.value;
  if (!player) return null;

  return (
    <p>
      Playing as{" "}
      <a href={LINKS.key}>
        <bdi>{playerName.value}</bdi>
      </a>
      {player.isGuest && serverInfo.value.guests && (
        <>
          {" · "}
          <a href={LINKS.key}>Change</a>
        </>
      )}
    </p>
  );
}
