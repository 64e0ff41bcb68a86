import { proto } from "@ladders/client/web";
import { isPlayedInOrder, MAX_SEATS } from "@ladders/rules";
import { namesAt } from "./names.js";
import { isFrozen, isInLobby, isOut, isRunning, isToRoll, isTurnBased, placeOf } from "./state.js";

const { SEAT_STATE_TO_ROLL, SEAT_STATE_FROZEN, SEAT_STATE_WON, SEAT_STATE_LEFT, SEAT_STATE_EVICTED } =
  proto.SeatState;

type Tone = "to-roll" | "done" | "frozen" | "won" | "out" | "idle";

/** A seat's state in a word or two. */
export function describeSeat(seat: proto.Seat, game: proto.Game): { label: string; tone: Tone } {
  const place = placeOf(game, seat.playerId);
  if (place && seat.state !== SEAT_STATE_WON) return { label: place, tone: "done" };

  switch (seat.state) {
    case SEAT_STATE_TO_ROLL:
      return { label: game.seats.some(isFrozen) ? "Catching up" : "To roll", tone: "to-roll" };
    case SEAT_STATE_FROZEN:
      return { label: "Frozen", tone: "frozen" };
    case SEAT_STATE_WON:
      return { label: "Winner", tone: "won" };
    case SEAT_STATE_LEFT:
      return { label: "Left", tone: "out" };
    case SEAT_STATE_EVICTED:
      return { label: "Timed out", tone: "out" };
    default:
      if (isInLobby(game)) return { label: "Ready", tone: "done" };
      if (!isRunning(game)) return { label: "", tone: "idle" };
      return seat.moves >= game.round
        ? { label: "Rolled", tone: "done" }
        : { label: "Waiting", tone: "idle" };
  }
}

/** What matters most about a running game to one player, or to a spectator. */
export function headlineOf(game: proto.Game, mySeat: proto.Seat | undefined): string {
  const awaitedIds = game.seats.filter(isToRoll).map(({ playerId }) => playerId);
  const awaited = namesAt(game, awaitedIds);
  const isCatchUp = game.seats.some(isFrozen);

  // The game is over, but the board has yet to show how.
  if (awaitedIds.length === 0) return "The pieces are moving…";

  const myPlace = mySeat && placeOf(game, mySeat.playerId);
  if (myPlace) return `You came ${myPlace}! The others play on`;

  switch (mySeat?.state) {
    case SEAT_STATE_TO_ROLL:
      if (isCatchUp) return "Your roll: catch up with the others";
      return game.winnerIds.length > 0 && !isTurnBased(game)
        ? "Somebody's home: your last roll"
        : "Your roll";
    case SEAT_STATE_FROZEN:
      return `Frozen for ${awaited} to catch up`;
    case SEAT_STATE_WON:
      return "You're home! The others finish the round";
    case SEAT_STATE_EVICTED:
      return "Your time ran out";
    case SEAT_STATE_LEFT:
      return "You left";
    default:
      if (isCatchUp) return `Waiting for ${awaited} to catch up`;
      return isTurnBased(game) ? `It's ${awaited}'s turn` : `Waiting for ${awaited}`;
  }
}

/** The clock that goes with the headline. Beside "Your time ran out", another player's would read as one's own. */
export function deadlineFor(game: proto.Game, mySeat: proto.Seat | undefined): Date | undefined {
  if (mySeat && isOut(mySeat)) return undefined;
  return mySeat?.deadline ?? game.seats.find(isToRoll)?.deadline;
}

/** For a game that has not ended, and takes nobody more. */
export function whyNoSeat(game: proto.Game): string {
  if (game.seats.length >= MAX_SEATS) return "Every seat is taken.";
  if (isInLobby(game)) return "This table takes no more players.";
  if (isTurnBased(game)) return "A turn-based game takes nobody after its start.";

  return game.seats.some(({ moves }) => isPlayedInOrder(moves))
    ? "It's too late to join: somebody has made a third move."
    : "It's too late to join: somebody is already home.";
}
