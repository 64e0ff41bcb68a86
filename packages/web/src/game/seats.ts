import { proto } from "@ladders/client/web";

const { SEAT_STATE_TO_ROLL, SEAT_STATE_FROZEN, SEAT_STATE_LEFT, SEAT_STATE_EVICTED, SEAT_STATE_WON } =
  proto.SeatState;

export function seatOf({ seats }: proto.Game, playerId: string | undefined): proto.Seat | undefined {
  return seats.find((seat) => seat.playerId === playerId);
}

export function isToRoll({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_TO_ROLL;
}

export function isFrozen({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_FROZEN;
}

export function isOut({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_LEFT || state === SEAT_STATE_EVICTED;
}

function hasWon({ state }: proto.Seat): boolean {
  return state === SEAT_STATE_WON;
}

/** Whether the player has moves still to make, if the game goes on. */
export function isRacing(seat: proto.Seat): boolean {
  return !isOut(seat) && !hasWon(seat);
}
