import type { proto } from "@ladders/client/web";
import { formatCents, type Throw } from "@ladders/rules";
import { listOf } from "../wording.js";
import { namesIn, throwsOf } from "./history.js";

const LINES = 5;

interface Props {
  readonly events: readonly proto.GameEvent[];
  readonly myId: string | undefined;
}

/** The latest events. As a log, it is also what tells screen readers of each move. */
export function Commentary({ events, myId }: Props) {
  const names = namesIn(events);
  const nameOf = (playerId: string) => (playerId === myId ? "You" : (names.get(playerId) ?? "Somebody"));

  return (
    <div class="commentary" role="log" aria-label="Moves">
      {events.slice(-LINES).map((event) => {
        const sentence = describeEvent(event, nameOf);
        return sentence && <p key={event.sequence}>{sentence}</p>;
      })}
    </div>
  );
}

/** What happened, in a sentence. Undefined for events that aren't news, and for kinds from a later release. */
export function describeEvent(
  { event }: proto.GameEvent,
  nameOf: (playerId: string) => string,
): string | undefined {
  switch (event?.$case) {
    case "playerJoined":
      return `${nameOf(event.value.playerId)} joined.`;
    case "gameStarted":
      return "The game started.";
    case "moved":
      return `${nameOf(event.value.playerId)} ${throwsOf(event.value).map(describeThrow).join(", then ")}.`;
    case "playerLeft":
      return `${nameOf(event.value.playerId)} left.`;
    case "playerEvicted":
      return `${nameOf(event.value.playerId)} ran out of time.`;
    case "deadlinesExtended":
      return "The server was away, so the clocks start afresh.";
    case "gameFinished":
      return `${listOf(event.value.winnerIds.map(nameOf))} won.`;
    case "gameAbandoned":
      return "The game ended with no winner.";
    case "prizesPaid":
      return event.value.payouts
        .map(({ playerId, totalCents }) => `${nameOf(playerId)} got ${formatCents(totalCents)}.`)
        .join(" ");
    case "settlementFailed":
      return "The prizes couldn't be paid.";
    case "settlementResolved":
      return "The prizes were made good in another way.";
    default:
      return undefined;
  }
}

function describeThrow({ fromCell, roll, landedCell, jumps }: Throw): string {
  if (landedCell === fromCell && jumps.length === 0)
    return `rolled ${roll}, too many, and stayed on ${fromCell}`;

  const walk =
    landedCell < fromCell + roll ? `, overshot and landed on ${landedCell}` : ` and moved to ${landedCell}`;
  const slides = jumps.map((jump) =>
    jump.toCell > jump.fromCell ? `up a ladder to ${jump.toCell}` : `down a snake to ${jump.toCell}`,
  );
  return [`rolled ${roll}${walk}`, ...slides].join(", then ");
}
