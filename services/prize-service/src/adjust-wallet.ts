import { type RedisLink, RpcError } from "@ladders/service-kit";
import { append } from "./ledger/append.js";
import type { AdjustmentPosting, Entry } from "./ledger/entry.js";

// Not the operator: one may retry what another began.
const REQUEST_FIELDS = ["playerId", "kind", "cents", "note"] as const;

/** Records a withdrawal or a correction, or returns the entry that the same request made before. */
export async function adjustWallet(redis: RedisLink, posting: AdjustmentPosting): Promise<Entry> {
  const { entries } = await append(redis, [posting]);

  const [entry] = entries;
  if (entry && REQUEST_FIELDS.every((field) => entry[field] === posting[field])) return entry;

  throw new RpcError(
    "REQUEST_ID_REUSED",
    `request_id ${posting.requestId} belongs to another adjustment; give this one a new id`,
  );
}
