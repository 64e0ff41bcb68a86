import { proto } from "@ladders/client/web";
import { placeOf } from "@ladders/contracts";
import { isPlayedInOrder, MAX_SEATS } from "@ladders/rules";
import { t } from "../language/translate.js";
import { namesAt } from "./names.js";
import { isFrozen, isInLobby, isOut, isRunning, isToRoll, isTurnBased, ordinal } from "./state.js";

const { SEAT_STATE_TO_ROLL, SEAT_STATE_FROZEN, SEAT_STATE_WON, SEAT_STATE_LEFT, SEAT_STATE_EVICTED } =
  proto.SeatState;

type Tone = "to-roll" | "done" | "frozen" | "won" | "out" | "idle";

/** A seat's state in a word or two. */
export function describeSeat(seat: proto.Seat, game: proto.Game): { label: string; tone: Tone } {
  const place = placeOf(game, seat.playerId);
  if (place && seat.state !== SEAT_STATE_WON) return { label: ordinal(place), tone: "done" };

  switch (seat.state) {
    case SEAT_STATE_TO_ROLL:
      return { label: game.seats.some(isFrozen) ? t("seat.catchingUp") : t("seat.toRoll"), tone: "to-roll" };
    case SEAT_STATE_FROZEN:
      return { label: t("seat.frozen"), tone: "frozen" };
    case SEAT_STATE_WON:
      return { label: t("seat.winner"), tone: "won" };
    case SEAT_STATE_LEFT:
      return { label: t("seat.left"), tone: "out" };
    case SEAT_STATE_EVICTED:
      return { label: t("seat.timedOut"), tone: "out" };
    default:
      if (isInLobby(game)) return { label: t("seat.ready"), tone: "done" };
      if (!isRunning(game)) return { label: "", tone: "idle" };
      return seat.moves >= game.round
        ? { label: t("seat.rolled"), tone: "done" }
        : { label: t("seat.waiting"), tone: "idle" };
  }
}

/** What matters most about a running game to one player, or to a spectator. */
export function headlineOf(game: proto.Game, mySeat: proto.Seat | undefined): string {
  const awaitedIds = game.seats.filter(isToRoll).map(({ playerId }) => playerId);
  const awaited = { names: namesAt(game, awaitedIds), count: awaitedIds.length };
  const isCatchUp = game.seats.some(isFrozen);

  // The game is over, but the board has yet to show how.
  if (awaitedIds.length === 0) return t("headline.moving");

  const myPlace = mySeat && placeOf(game, mySeat.playerId);
  if (myPlace) return t("headline.placed", { place: ordinal(myPlace) });

  switch (mySeat?.state) {
    case SEAT_STATE_TO_ROLL:
      if (isCatchUp) return t("headline.yourCatchUp");
      return game.winnerIds.length > 0 && !isTurnBased(game)
        ? t("headline.lastRoll")
        : t("headline.yourRoll");
    case SEAT_STATE_FROZEN:
      return t("headline.frozen", awaited);
    case SEAT_STATE_WON:
      return t("headline.home");
    case SEAT_STATE_EVICTED:
      return t("result.timedOut");
    case SEAT_STATE_LEFT:
      return t("headline.left");
    default:
      if (isCatchUp) return t("headline.catchUp", awaited);
      return t(isTurnBased(game) ? "headline.turn" : "headline.waiting", awaited);
  }
}

/** The clock that goes with the headline. Beside "Your time ran out", another player's would read as one's own. */
export function deadlineFor(game: proto.Game, mySeat: proto.Seat | undefined): Date | undefined {
  if (mySeat && isOut(mySeat)) return undefined;
  return mySeat?.deadline ?? game.seats.find(isToRoll)?.deadline;
}

/** For a game that has not ended, and takes nobody more. */
export function whyNoSeat(game: proto.Game): string {
  if (game.seats.length >= MAX_SEATS) return t("offer.full");
  if (isInLobby(game)) return t("offer.closed");
  if (isTurnBased(game)) return t("offer.turnBased");

  return game.seats.some(({ moves }) => isPlayedInOrder(moves))
    ? t("offer.thirdMove")
    : t("offer.somebodyHome");
}
