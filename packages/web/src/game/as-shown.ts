import { proto } from "@ladders/client/web";
import type { PieceView } from "../board/use-pieces.js";

const { SEAT_STATE_TO_ROLL, SEAT_STATE_WON, SEAT_STATE_WAITING } = proto.SeatState;

/**
 * The game without what its pieces have yet to show: nobody is home, and nothing is over, until they arrive.
 * Who may roll is held back only where no clock runs, as on one device.
 */
export function asShown(game: proto.Game, pieces: readonly PieceView[]): proto.Game {
  const movingIds = pieces.flatMap(({ move }) => (move ? [move.playerId] : []));
  if (movingIds.length === 0) return game;

  const isMoving = (playerId: string) => movingIds.includes(playerId);
  // The last place is taken without a move, so it waits for those before it.
  const firstUnseen = game.places.findIndex(isMoving);

  function stateOf({ playerId, state }: proto.Seat): proto.SeatState {
    if (!game.turnTimeout && playerId === movingIds[0]) return SEAT_STATE_TO_ROLL;
    if (!game.turnTimeout && state === SEAT_STATE_TO_ROLL) return SEAT_STATE_WAITING;
    return state === SEAT_STATE_WON && isMoving(playerId) ? SEAT_STATE_WAITING : state;
  }

  return {
    ...game,
    status: proto.GameStatus.GAME_STATUS_RUNNING,
    winnerIds: game.winnerIds.filter((playerId) => !isMoving(playerId)),
    places: firstUnseen < 0 ? game.places : game.places.slice(0, firstUnseen),
    seats: game.seats.map((seat) => ({ ...seat, state: stateOf(seat) })),
  };
}
