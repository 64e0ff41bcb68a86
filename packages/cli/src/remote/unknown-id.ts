// A mistyped id must not pass for a customer who has won nothing.
import type { LaddersClient } from "@ladders/client";

export function unknownIdError(playerId: string): Error {
  return new Error(`nothing is known of the id ${playerId}; check that it is typed correctly`);
}

/** For a look-up that has found nothing. Only support and operators can be told more. */
export async function checkKnown({ staff }: LaddersClient, playerId: string): Promise<void> {
  const history = await staff.getPlayerHistory({ playerId, limit: 1 }).catch(() => undefined);
  if (history && !history.known && !history.tableGamesMissing) throw unknownIdError(playerId);
}
