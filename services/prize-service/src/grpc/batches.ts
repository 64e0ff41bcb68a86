// game-service sends many games in one call, and each succeeds or is refused by itself.
import { toRpcError } from "@ladders/service-kit";
import { z } from "zod";

export const MAX_BATCH = 200;

export function batchOf<Item extends z.ZodType>(item: Item) {
  return z.array(item).max(MAX_BATCH, `must have at most ${MAX_BATCH} items`);
}

/** Turns a refusal into the outcome of one item. Any other error fails the whole call, and game-service repeats that. */
export function refusalOf(error: unknown) {
  const { reason, message, metadata } = toRpcError(error);
  if (reason === "UNAVAILABLE" || reason === "INTERNAL") throw error;
  return { reason, message, metadata };
}
