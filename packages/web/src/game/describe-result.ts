import type { proto } from "@ladders/client/web";
import { asSentence, countOf } from "../wording.js";
import { nameAt, namesAt } from "./names.js";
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
    return `Home in ${countOf(moves, "move")}. The shortest game takes ${game.shortestMoves}.`;
  }

  const cause = events.at(-2)?.event;
  const isDeserted = game.seats.every((seat) => seat.bot || isOut(seat));
  if (!isDeserted || cause?.$case !== "playerEvicted") return asSentence(game.abandonReason);

  const { playerId } = cause.value;
  return playerId === myId
    ? "You didn't roll in time, and nobody else was left, so there is no winner."
    : `${nameAt(game, playerId)} ran out of time, and nobody is left.`;
}
