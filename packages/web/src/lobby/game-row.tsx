import type { proto } from "@ladders/client/web";
import { Token } from "../board/token.js";
import { isOut, seatOf } from "../game/seats.js";
import { hasEnded, modeName, progressOf } from "../game/status.js";
import { usePlayer } from "../identity/player.js";
import { gameLink } from "../shell/route.js";
import { listOf } from "../wording.js";

export function GameRow({ game }: { game: proto.Game }) {
  const player = usePlayer();
  const facts = [modeName(game), progressOf(game), ...(game.paysPrizes ? [] : ["Practice"])];

  return (
    <li>
      <a class="game-row" href={gameLink(game.id)}>
        <span class="game-row-tokens">
          {game.seats.map((seat, index) => (
            <Token key={seat.playerId} seatIndex={index} name={seat.name} />
          ))}
        </span>
        <strong>{listOf(game.seats.map(({ name }) => name)) || "An empty table"}</strong>
        <span class="hint">{facts.join(" · ")}</span>
        <span class="game-row-verb">{verbFor(game, player?.id)}</span>
      </a>
    </li>
  );
}

function verbFor(game: proto.Game, playerId: string | undefined): string {
  if (hasEnded(game)) return "Replay";

  const seat = seatOf(game, playerId);
  if (seat) return isOut(seat) ? "Watch" : "Return";
  return game.joinable ? "Join" : "Watch";
}
