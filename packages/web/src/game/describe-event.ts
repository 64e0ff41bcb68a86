import type { proto } from "@ladders/client/web";
import { boardFromProto, placeOf, rulesFromProto } from "@ladders/contracts";
import { throwsOf } from "@ladders/rules";
import { listOf } from "../language/formats.js";
import { t } from "../language/translate.js";
import { describeMoney } from "../money.js";
import type { Subject } from "./describe-throw.js";
import { describeThrow } from "./describe-throw.js";

import { ordinal } from "./state.js";

type Subjects = (playerId: string) => Subject;

/** What happened, in a sentence. Undefined for moves, for events that aren't news, and for kinds from a later release. */
export function describeEvent({ event, round }: proto.GameEvent, subjects: Subjects): string | undefined {
  switch (event?.$case) {
    case "playerJoined":
      return t("event.joined", subjects(event.value.playerId));
    case "gameStarted":
      return t("event.started");
    case "playerLeft":
      // Before the start, a seat also goes when its player's connection or sign-in does.
      return t(round === 0 ? "event.seatGone" : "event.left", subjects(event.value.playerId));
    case "playerEvicted":
      return t("event.evicted", subjects(event.value.playerId));
    case "deadlinesExtended":
      return t("event.extended");
    case "gameFinished":
      return describeFinish(event.value.winnerIds.map(subjects));
    case "gameAbandoned":
      return t("event.abandoned");
    case "prizesPaid":
      return event.value.payouts
        .map(({ playerId, totalCents, currency }) =>
          t("event.paid", { ...subjects(playerId), amount: describeMoney(totalCents, currency) }),
        )
        .join(" ");
    case "settlementFailed":
      return t("event.unpaid");
    case "settlementResolved":
      return t("event.madeGood");
    default:
      return undefined;
  }
}

function describeFinish(winners: readonly Subject[]): string {
  if (winners.length === 1) return t("event.won", winners[0]);

  const others = winners.filter(({ isYou }) => !isYou).map(({ name }) => name);
  return t("event.tied", {
    isYou: others.length < winners.length,
    names: listOf(others),
    count: others.length,
  });
}

export interface ThrowsSeen {
  readonly begun: number;
  readonly ended: number;
}

const ALL_THROWS = { begun: Number.POSITIVE_INFINITY, ended: Number.POSITIVE_INFINITY };

/** A line for each throw, bump and arrival, as they came. Of a move that is under way, only what has been seen. */
export function describeMove(
  game: proto.Game,
  move: proto.Move,
  subjects: Subjects,
  seen: ThrowsSeen = ALL_THROWS,
): string[] {
  const [board, rules] = [boardFromProto(game.board), rulesFromProto(game.rules)];
  const subject = subjects(move.playerId);
  const throws = throwsOf(move);

  const lines = throws.slice(0, seen.begun).flatMap((_, index) => {
    const bumps = move.bumps.filter(({ throwIndex }) => throwIndex === index && index < seen.ended);
    return [
      describeThrow(board, rules, move, index, subject),
      ...bumps.map(({ playerId, fromCell }) => t("event.bumped", { ...subjects(playerId), cell: fromCell })),
    ];
  });

  const hasArrived = move.toCell === board.size && seen.ended >= throws.length;
  const place = hasArrived && placeOf(game, move.playerId);
  return place ? [...lines, t("event.home", { ...subject, place: ordinal(place) })] : lines;
}
