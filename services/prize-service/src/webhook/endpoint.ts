// Sends one ledger entry to the operator's receiver, in the form of Standard Webhooks 1.0.
import { createHash } from "node:crypto";
import { urlToHttpOptions } from "node:url";
import { proto } from "@ladders/contracts";
import { currentSpan, type OutgoingHttp } from "@ladders/service-kit";
import { Webhook } from "standardwebhooks";
import { entryToProto } from "../ledger/conversion.js";
import type { Entry, Posting } from "../ledger/stored-format.js";

const ANSWER_TIMEOUT_MS = 30_000;

export interface Endpoint {
  /** Never to be logged: any part of it may be a credential. */
  readonly url: URL;
  /** A request is signed once with each of these. */
  readonly secrets: readonly Buffer[];
}

/** An attempt that the receiver didn't accept. */
export interface Failure {
  readonly reason: string;
  readonly status?: number;
  readonly retryAfter?: string;
}

/**
 * Receivers store these ids to spot repeats, so no release may change them. They are hashes, because a game's or a
 * player's id may hold characters that a header can't.
 */
export function webhookIdOf(posting: Posting): string {
  const [prefix, ids] =
    posting.kind === "PAYOUT"
      ? ["payout", [posting.gameId, posting.playerId]]
      : ["adjustment", [posting.requestId]];
  return `${prefix}_${createHash("sha256").update(JSON.stringify(ids)).digest("hex").slice(0, 32)}`;
}

/** Posts an entry once, as the current span. Returns what went wrong, or undefined if it was accepted. */
export async function postEntry(
  http: OutgoingHttp,
  endpoint: Endpoint,
  entry: Entry,
): Promise<Failure | undefined> {
  const span = currentSpan();
  const body = bodyOf(entry);
  const headers = { ...span?.headers, ...headersOf(endpoint, webhookIdOf(entry), body) };
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);

  try {
    const answer = await http.request(endpoint.url, { method: "POST", headers, body, signal });
    // The status is the whole answer. The body is drained only so that its connection can be used again.
    answer.body.dump().catch(() => {});

    const status = answer.statusCode;
    span?.set({ "http.response.status_code": status });
    if (status >= 200 && status < 300) return undefined;

    span?.fail(String(status));
    const [retryAfter = ""] = [answer.headers["retry-after"]].flat();
    return { reason: `the receiver answered with status ${status}`, status, retryAfter: retryAfter.trim() };
  } catch (error) {
    // We report only the error's code, because its message may quote the URL.
    const { name, code = name } = error as NodeJS.ErrnoException;
    span?.fail(signal.aborted ? "no answer" : code);

    if (signal.aborted) return { reason: `the receiver didn't answer within ${ANSWER_TIMEOUT_MS / 1000} s` };
    return { reason: `the request failed with ${code}` };
  }
}

function bodyOf(entry: Entry): string {
  const message = entryToProto(entry);
  const { cents, balanceCents, prizeId, prizeCents } = message;

  // Proto JSON leaves out a 0, which a receiver would read as undefined.
  const amounts = { cents, balanceCents, ...(prizeId && { prizeCents }) };
  return JSON.stringify({
    type: `ledger.${entry.kind.toLowerCase()}`,
    timestamp: new Date(entry.time),
    data: { ...(proto.LedgerEntry.toJSON(message) as object), ...amounts },
  });
}

function headersOf({ url, secrets }: Endpoint, id: string, body: string): Record<string, string> {
  const time = new Date();
  const signatures = secrets.map((secret) => new Webhook(secret, { format: "raw" }).sign(id, time, body));
  const { auth } = urlToHttpOptions(url);

  return {
    ...(auth && { authorization: `Basic ${Buffer.from(auth).toString("base64")}` }),
    "content-type": "application/json",
    "user-agent": "Ladders",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(time.getTime() / 1000)),
    "webhook-signature": signatures.join(" "),
  };
}
