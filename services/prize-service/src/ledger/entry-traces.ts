// Keeps the trace of the call that made an entry, so that the webhook can continue it. Losing one does no harm.
import { currentSpan, keyPart, type RedisConnection, type TraceHeaders } from "@ladders/service-kit";
import { type Posting, receiptIdOf, WEBHOOK_KEYS } from "./stored-format.js";

const KEEP_SECONDS = 3600;

/** Call this before appending the entry. Redis runs commands in order, so there is no need to wait for it. */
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
