import type { proto } from "@ladders/client";
import type { Event, Move } from "../checker/history.js";

export function plainMove({ playerId, moveNumber, dice, fromCell, toCell }: proto.Move): Move {
  return { playerId, moveNumber, dice, fromCell, toCell };
}

/** An event as the checker reads it. */
export function plainEvent({ sequence, time, seatUpdates, event: { $case: kind, value } }): Event {
  const shown = seatUpdates.filter(({ deadline }) => deadline);

  return {
    sequence,
    time: time.getTime(),
    kind,
    playerId: value.playerId,
    move: kind === "moved" ? plainMove(value) : undefined,
    winnerIds: value.winnerIds,
    payouts: value.payouts?.map(({ playerId, totalCents }) => ({ playerId, cents: totalCents })),
    deadlines: Object.fromEntries(shown.map(({ playerId, deadline }) => [playerId, deadline.getTime()])),
  };
}
