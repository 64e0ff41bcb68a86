import type { proto } from "@ladders/client/web";
import { boardFromProto, rulesFromProto } from "@ladders/contracts";
import { isBlockedAtEntry, isThirdInARow, type Throw, throwsOf } from "@ladders/rules";
import { describeMoney } from "../money.js";
import { listOf } from "../wording.js";

type NameOf = (playerId: string) => string;

/** What happened, in a sentence. Undefined for moves, for events that aren't news, and for kinds from a later release. */
export function describeEvent({ event }: proto.GameEvent, nameOf: NameOf): string | undefined {
  switch (event?.$case) {
    case "playerJoined":
      return `${nameOf(event.value.playerId)} joined.`;
    case "gameStarted":
      return "The game started.";
    case "playerLeft":
      return `${nameOf(event.value.playerId)} left.`;
    case "playerEvicted":
      return `${nameOf(event.value.playerId)} ran out of time.`;
    case "deadlinesExtended":
      return "The server was away, so the clocks start afresh.";
    case "gameFinished":
      return `${listOf(event.value.winnerIds.map(nameOf))} ${event.value.winnerIds.length > 1 ? "tied" : "won"}.`;
    case "gameAbandoned":
      return "The game ended with no winner.";
    case "prizesPaid":
      return event.value.payouts
        .map(
          ({ playerId, totalCents, currency }) =>
            `${nameOf(playerId)} got ${describeMoney(totalCents, currency)}.`,
        )
        .join(" ");
    case "settlementFailed":
      return "The prizes couldn't be paid.";
    case "settlementResolved":
      return "The prizes were made good in another way.";
    default:
      return undefined;
  }
}

export interface ThrowsSeen {
  readonly begun: number;
  readonly ended: number;
}

const ALL_THROWS = { begun: Number.POSITIVE_INFINITY, ended: Number.POSITIVE_INFINITY };

/** A sentence for each throw and each bump, as they came. Of a move that is under way, only what has been seen. */
export function describeMove(
  game: proto.Game,
  move: proto.Move,
  nameOf: NameOf,
  seen: ThrowsSeen = ALL_THROWS,
): string[] {
  const throws = throwsOf(move).slice(0, seen.begun);

  return throws.flatMap((thrown, index) => {
    const bumps = move.bumps.filter(({ throwIndex }) => throwIndex === index && index < seen.ended);
    return [
      `${nameOf(move.playerId)} ${index > 0 ? "then " : ""}${describeThrow(game, thrown, index)}.`,
      ...bumps.map(
        ({ playerId, fromCell }) => `${nameOf(playerId)} got bumped from ${fromCell} to the start.`,
      ),
    ];
  });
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
