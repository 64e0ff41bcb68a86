import type { proto } from "@ladders/client/web";
import { placeOf } from "@ladders/contracts";
import { asSentence } from "../language/formats.js";
import { isMessageKey, t } from "../language/translate.js";
import { namesAt } from "./names.js";
import { isEvicted, isFinished, isOut, ordinal, seatOf } from "./state.js";

/** How an ended game came out for one player, or for a spectator. */
export function outcomeOf(game: proto.Game, myId: string | undefined): string {
  const mySeat = seatOf(game, myId);
  if (!isFinished(game)) return mySeat && isEvicted(mySeat) ? t("result.timedOut") : t("result.noWinner");

  const otherIds = game.winnerIds.filter((id) => id !== myId);
  const others = namesAt(game, otherIds);
  if (otherIds.length === 0) return t("result.youWin");
  if (otherIds.length < game.winnerIds.length)
    return t("result.youTie", { names: others, count: otherIds.length });

  const winners = { names: others, count: otherIds.length };
  return mySeat ? `${howLost(game, mySeat)} ${t("result.othersWon", winners)}` : t("result.winners", winners);
}

function howLost(game: proto.Game, seat: proto.Seat): string {
  const place = placeOf(game, seat.playerId);
  if (place) return t("result.youCame", { place: ordinal(place) });
  if (isEvicted(seat)) return t("result.youTimedOut");
  return isOut(seat) ? t("result.youLeft") : t("result.youLost");
}

/** Why the game ended. */
export function endingOf(
  game: proto.Game,
  events: readonly proto.GameEvent[],
  myId: string | undefined,
): string {
  if (isFinished(game)) {
    const moves = seatOf(game, game.winnerIds[0])?.moves ?? 0;
    const { shortestMoves } = game;
    return t(moves > shortestMoves ? "result.home" : "result.homeInFewest", { moves, shortestMoves });
  }

  const lastIds = lastEvicted(events);
  const isDeserted = game.seats.every((seat) => seat.bot || isOut(seat));
  if (!isDeserted || lastIds.length === 0) return whyAbandoned(game);

  return lastIds.includes(myId ?? "")
    ? t("result.lastTimedOut")
    : t("result.othersTimedOut", { names: namesAt(game, lastIds), count: lastIds.length });
}

/** An operator's own words can't be translated. */
function whyAbandoned({ abandonCode, abandonReason }: proto.Game): string {
  const key = `abandoned.${abandonCode}`;
  return isMessageKey(key) ? t(key) : t("result.cancelled", { reason: asSentence(abandonReason) });
}

/** The players whose clocks ran out just before the game's last event. */
function lastEvicted(events: readonly proto.GameEvent[]): string[] {
  const before = events.slice(0, -1);
  const start = before.findLastIndex(({ event }) => event?.$case !== "playerEvicted") + 1;
  return before
    .slice(start)
    .flatMap(({ event }) => (event?.$case === "playerEvicted" ? event.value.playerId : []));
}
