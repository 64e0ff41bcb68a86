import type { proto } from "@ladders/client/web";
import { asSentence, countOf } from "../wording.js";
import { namesAt } from "./names.js";
import { isEvicted, isFinished, isOut, placeOf, seatOf } from "./state.js";

/** How an ended game came out for one player, or for a spectator. */
export function outcomeOf(game: proto.Game, myId: string | undefined): string {
  const mySeat = seatOf(game, myId);
  if (!isFinished(game)) return mySeat && isEvicted(mySeat) ? "Your time ran out" : "No winner";

  const otherIds = game.winnerIds.filter((id) => id !== myId);
  const others = namesAt(game, otherIds);
  if (otherIds.length === 0) return "You win!";
  if (otherIds.length < game.winnerIds.length) return `You tie with ${others}!`;

  const news = `${others} ${otherIds.length > 1 ? "tie" : "wins"}`;
  return mySeat ? `${howLost(game, mySeat)}. ${news}.` : `${news}!`;
}

function howLost(game: proto.Game, seat: proto.Seat): string {
  const place = placeOf(game, seat.playerId);
  if (place) return `You came ${place}`;
  if (isEvicted(seat)) return "Your time ran out";
  return isOut(seat) ? "You left" : "You lost";
}

/** Why the game ended. */
export function endingOf(
  game: proto.Game,
  events: readonly proto.GameEvent[],
  myId: string | undefined,
): string {
  if (isFinished(game)) {
    const moves = seatOf(game, game.winnerIds[0])?.moves ?? 0;
    const best =
      moves > game.shortestMoves ? `. It can be done in ${game.shortestMoves}` : ", the fewest possible";
    return `Home in ${countOf(moves, "move")}${best}.`;
  }

  const lastIds = lastEvicted(events);
  const isDeserted = game.seats.every((seat) => seat.bot || isOut(seat));
  if (!isDeserted || lastIds.length === 0) return asSentence(game.abandonReason);

  return lastIds.includes(myId ?? "")
    ? "You didn't roll in time, and nobody else is left, so there is no winner."
    : `${namesAt(game, lastIds)} ran out of time, and nobody is left.`;
}

/** The players whose clocks ran out just before the game's last event. */
function lastEvicted(events: readonly proto.GameEvent[]): string[] {
  const before = events.slice(0, -1);
  const start = before.findLastIndex(({ event }) => event?.$case !== "playerEvicted") + 1;
  return before
    .slice(start)
    .flatMap(({ event }) => (event?.$case === "playerEvicted" ? event.value.playerId : []));
}
