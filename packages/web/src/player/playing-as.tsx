import { LINKS } from "../routes.js";
import { playerName } from "./identity.js";
import { currentPlayer } from "./player.js";

export function PlayingAs() {
  if (!currentPlayer.value) return null;

  return (
    <p>
      Playing as{" "}
      <a href={LINKS.key}>
        <bdi>{playerName.value}</bdi>
      </a>
    </p>
  );
}
