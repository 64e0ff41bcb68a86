import type { proto } from "@ladders/client/web";
import { boardFromProto, rulesFromProto } from "@ladders/contracts";
import { formatCents, isBlockedAtEntry, isThirdInARow, type Throw, throwsOf } from "@ladders/rules";
import { listOf } from "../wording.js";
import { namesIn } from "./history.js";

const LINES = 5;

type NameOf = (playerId: string) => string;

interface Props {
  readonly game: proto.Game;
  readonly events: readonly proto.GameEvent[];
  readonly myId: string | undefined;
}

/** The latest events. As a log, it is also what tells screen readers of each move. */
export function Commentary({ game, events, myId }: Props) {
  const names = namesIn(events);
  const nameOf = (playerId: string) => (playerId === myId ? "You" : (names.get(playerId) ?? "Somebody"));

  return (
    <div class="commentary" role="log" aria-label="Moves">
      {events.slice(-LINES).map((event) => {
        const sentence = describeEvent(game, event, nameOf);
        return sentence && <p key={event.sequence}>{sentence}</p>;
      })}
    </div>
  );
}

/** What happened, in a sentence. Undefined for events that aren't news, and for kinds from a later release. */
export function describeEvent(
  game: proto.Game,
  { event }: proto.GameEvent,
  nameOf: NameOf,
): string | undefined {
  switch (event?.$case) {
    case "playerJoined":
      return `${nameOf(event.value.playerId)} joined.`;
    case "gameStarted":
      return "The game started.";
    case "moved":
      return describeMove(game, event.value, nameOf);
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

function describeMove(game: proto.Game, move: proto.Move, nameOf: NameOf): string {
  const throws = throwsOf(move).map((thrown, index) => describeThrow(game, thrown, index));
  const bumps = move.bumps.map(
    ({ playerId, fromCell }) => `${nameOf(playerId)} got bumped from ${fromCell} to the start.`,
  );
  return [`${nameOf(move.playerId)} ${throws.join(", then ")}.`, ...bumps].join(" ");
}

function describeThrow(game: proto.Game, thrown: Throw, throwIndex: number): string {
  const rules = rulesFromProto(game.rules);
  const { fromCell, roll, landedCell, toCell, jumps } = thrown;

  if (isThirdInARow(rules, thrown, throwIndex))
    return `rolled ${roll}, the third in a row, and ${toCell === fromCell ? "stayed on" : "went back to"} ${toCell}`;
  if (rules.entryRolls && isBlockedAtEntry(boardFromProto(game.board), rules, thrown))
    return `rolled ${roll}, but needed ${rules.entryRolls.join(" or ")} to enter`;
  if (landedCell === fromCell && jumps.length === 0)
    return `rolled ${roll}, too many, and stayed on ${fromCell}`;

  const walk =
    landedCell < fromCell + roll ? `, overshot and landed on ${landedCell}` : ` and moved to ${landedCell}`;
  const slides = jumps.map((jump) =>
    jump.toCell > jump.fromCell ? `up a ladder to ${jump.toCell}` : `down a snake to ${jump.toCell}`,
  );
  return [`rolled ${roll}${walk}`, ...slides].join(", then ");
}
