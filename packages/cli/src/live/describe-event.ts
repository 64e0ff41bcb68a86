import type { proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import { counted, listed } from "../phrases.js";
import { printable } from "../printable.js";
import { nameOf, namesOf, seatsIn } from "./game-state.js";

/** What happened, as a sentence. `game` is the game after the event. The end is told by `describeStatus`. */
export function describeEvent(game: proto.Game, { event }: proto.GameEvent): string | undefined {
  switch (event?.$case) {
    case "playerJoined": {
      const frozen = namesOf(seatsIn(game, "frozen"));
      const freeze = frozen.length > 0 ? ` late, which freezes ${listed(frozen)} until they catch up` : "";
      return `${printable(event.value.name)} joined${freeze}.`;
    }
    case "gameStarted":
      return "The game has started.";
    case "moved":
      return `${nameOf(game, event.value.playerId)} ${describeMove(event.value)}.`;
    case "playerLeft":
      return `${nameOf(game, event.value.playerId)} left.`;
    case "playerEvicted":
      return `${nameOf(game, event.value.playerId)} ran out of time and was evicted.`;
    case "deadlinesExtended":
      return "The server was away, so the clocks start afresh.";
    default:
      return undefined;
  }
}

function describeMove({ dice, fromCell, landedCell, jumps }: proto.Move): string {
  const step = landedCell === fromCell ? `stays on ${fromCell}` : `${fromCell} → ${landedCell}`;
  const rides = jumps.map(
    (jump) => `${jump.toCell > jump.fromCell ? "up a ladder" : "down a snake"} to ${jump.toCell}`,
  );
  return `rolled ${dice.join("+")}: ${[step, ...rides].join(", ")}`;
}

export function describePayout(payout: proto.Payout): string {
  const { name, moves, shortestMoves, winnerCents, bumperCents, totalCents } = payout;
  const margin =
    moves === shortestMoves
      ? "the shortest game"
      : `${counted(moves - shortestMoves, "move")} over the shortest`;
  const paid = `${printable(name)} is paid ${formatCents(totalCents)}`;

  if (bumperCents === 0) return `${paid}. There is no bumper prize for ${margin}.`;
  return `${paid}: ${formatCents(winnerCents)}, and a ${formatCents(bumperCents)} bumper for ${margin}.`;
}
