import { proto } from "@ladders/contracts";
import { applySeatUpdates } from "@ladders/rules";
import { changedGame, changedSeat } from "./change.js";

const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING, GAME_STATUS_FINISHED, GAME_STATUS_ABANDONED } =
  proto.GameStatus;

/**
 * The game after its next event; there is none before the first. This only copies what the event says, and
 * knows no rule. `serverTime` becomes the event's time.
 */
export function applyEvent(before: proto.Game | undefined, event: proto.GameEvent): proto.Game {
  const start = event.event?.$case === "gameCreated" ? event.event.value.game : before;
  if (!start) throw new Error(`event ${event.sequence} needs the game as the events before it left it`);

  const game = changedGame(start, factOf(event, start));
  const seats = applySeatUpdates(game.seats, event.seatUpdates, changedSeat);

  const { round, joinable, autoStartTime, sequence, time } = event;
  return Object.assign(game, {
    seats,
    round,
    joinable,
    autoStartTime,
    sequence,
    serverTime: time,
    winnerIds: winnersOf(game, seats),
  });
}

/** The fields that an event's own fact changes. */
function factOf({ event }: proto.GameEvent, game: proto.Game): Partial<proto.Game> {
  switch (event?.$case) {
    case "playerJoined": {
      const seat = proto.Seat.create({
        ...event.value,
        state: proto.SeatState.SEAT_STATE_WAITING,
        cell: game.board?.startCell,
      });
      return { seats: [...game.seats, seat] };
    }
    case "gameStarted":
      return { status: GAME_STATUS_RUNNING };
    case "moved":
      return factOfMove(event.value, game);
    case "playerLeft":
      if (game.status !== GAME_STATUS_LOBBY) return {};
      return { seats: game.seats.filter((seat) => seat.playerId !== event.value.playerId) };
    case "gameFinished":
      return { ...event.value, status: GAME_STATUS_FINISHED };
    case "gameAbandoned":
      return {
        status: GAME_STATUS_ABANDONED,
        winnerIds: [],
        abandonReason: event.value.reason,
        abandonCode: event.value.code,
        diceSeed: event.value.diceSeed,
      };
    case "prizesPaid":
      return { payouts: event.value.payouts };
    case "settlementFailed":
      return { settlementFailure: event.value.reason };
    case "settlementResolved":
      return { settlementResolution: event.value.note };
    default:
      return {};
  }
}

function factOfMove(
  { playerId, toCell, moveNumber, bumps }: proto.Move,
  game: proto.Game,
): Partial<proto.Game> {
  const seats = game.seats.map((seat) => {
    if (seat.playerId === playerId) return changedSeat(seat, { cell: toCell, moves: moveNumber });

    const bump = bumps.find((each) => each.playerId === seat.playerId);
    return bump ? changedSeat(seat, { cell: bump.toCell }) : seat;
  });

  const takesPlace = game.tableRules?.playForPlaces && toCell === game.board?.size;
  return takesPlace ? { seats, places: [...game.places, playerId] } : { seats };
}

function winnersOf({ winnerIds }: proto.Game, seats: readonly proto.Seat[]): string[] {
  const newWinner = seats.find(
    ({ state, playerId }) => state === proto.SeatState.SEAT_STATE_WON && !winnerIds.includes(playerId),
  );
  return newWinner ? [...winnerIds, newWinner.playerId] : winnerIds;
}
