// The operator's receiver, and a ledger entry as Standard Webhooks 1.0 sends it there.
import { createHash, createHmac } from "node:crypto";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { proto } from "@ladders/contracts";
import { currentSpan } from "@ladders/service-kit";
import { entryToProto } from "../ledger/conversion.js";
import type { Entry, Posting } from "../ledger/stored-format.js";

const ANSWER_TIMEOUT_MS = 10_000;

export interface Endpoint {
  /** Never to be logged: any part of it may be a credential. */
  readonly url: URL;
  /** Each gives a signature. */
  readonly secrets: readonly Buffer[];
}

/** Receivers remember these, so they may never change. A hash, since an id in the ledger may hold any character. */
export function webhookIdOf(posting: Posting): string {
  const [prefix, ids] =
    posting.kind === "PAYOUT"
      ? ["payout", [posting.gameId, posting.playerId]]
      : ["adjustment", [posting.requestId]];
  return `${prefix}_${createHash("sha256").update(JSON.stringify(ids)).digest("hex").slice(0, 32)}`;
}

/** Posts an entry once, as the current span. Returns what went wrong, or undefined if it was accepted. */
export async function postEntry(
  { url, secrets }: Endpoint,
  entry: Entry,
  signal: AbortSignal,
): Promise<string | undefined> {
  const body = JSON.stringify({
    type: `ledger.${entry.kind.toLowerCase()}`,
    timestamp: new Date(entry.time),
    data: proto.LedgerEntry.toJSON(entryToProto(entry)),
  });

  const id = webhookIdOf(entry);
  const seconds = Math.floor(Date.now() / 1000);
  const sign = (secret: Buffer) =>
    createHmac("sha256", secret).update(`${id}.${seconds}.${body}`).digest("base64");
  const span = currentSpan();
  const headers = {
    ...span?.headers,
    "content-type": "application/json",
    "user-agent": "Ladders",
    "webhook-id": id,
    "webhook-timestamp": String(seconds),
    "webhook-signature": secrets.map((secret) => `v1,${sign(secret)}`).join(" "),
  };

  try {
    const status = await post(url, headers, body, signal);
    span?.set({ "http.response.status_code": status });
    if (status >= 200 && status < 300) return undefined;

    span?.fail(String(status));
    return `the receiver answered with status ${status}`;
  } catch (error) {
    // The message of a system error would quote the address.
    const { code, message } = error as NodeJS.ErrnoException;
    span?.fail(code ?? "no answer");
    return code ? `the request failed with ${code}` : message;
  }
}

/** Resolves with the status, and hangs up without reading the body. Unlike `fetch`, it takes a URL with a password. */
function post(url: URL, headers: Record<string, string>, body: string, signal: AbortSignal): Promise<number> {
  const send = url.protocol === "https:" ? httpsRequest : httpRequest;
  const request = send(url, { method: "POST", headers, signal, agent: false });
  const timer = setTimeout(
    () => request.destroy(new Error(`the receiver didn't answer within ${ANSWER_TIMEOUT_MS / 1000} s`)),
    ANSWER_TIMEOUT_MS,
  );

  return new Promise<number>((resolve, reject) => {
    request.on("response", ({ statusCode = 0 }) => resolve(statusCode));
    request.on("error", reject);
    request.on("close", () => reject(new Error("the receiver hung up")));
    request.end(body);
  }).finally(() => {
    clearTimeout(timer);
    request.destroy();
  });
}
