// The trace in which an entry was made, for the webhook to continue. It lies beside the ledger, and may be lost.
import { currentSpan, keyPart, type RedisConnection, type TraceHeaders } from "@ladders/service-kit";
import { type Posting, receiptIdOf, WEBHOOK_KEYS } from "./stored-format.js";

const KEEP_SECONDS = 3600;

/** Call it before the entry is appended. Redis keeps the order, so nobody has to wait for this. */
export function keepTrace(redis: RedisConnection, posting: Posting): void {
  const span = currentSpan();
  if (!span) return;

  redis
    .run((client) => client.set(keyOf(posting), JSON.stringify(span.headers), "EX", KEEP_SECONDS))
    .catch(() => {});
}

export function findTrace(redis: RedisConnection, posting: Posting): Promise<TraceHeaders> {
  return redis
    .run((client) => client.get(keyOf(posting)))
    .then((json) => ({ ...JSON.parse(json ?? "{}") }))
    .catch(() => ({}));
}

function keyOf(posting: Posting): string {
  return `${WEBHOOK_KEYS.traces}:${keyPart(receiptIdOf(posting))}`;
}
