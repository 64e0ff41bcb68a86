import { isDeepStrictEqual } from "node:util";
import type { Delivery, History, LedgerEntry } from "./history.js";

/**
 * The receiver accepted every entry but those in play money, which a server with a campaign doesn't send. Each
 * attempt was signed, said what the ledger says, and had the entry's one id.
 */
export function* checkDeliveries({ ledger, webhook }: History): Generator<string> {
  for (const body of webhook.unverified) yield `a request had a wrong signature: ${body}`;

  const entries = new Map(ledger.map((entry) => [entry.sequence, entry]));
  const idsBySequence = new Map<number, string>();
  const sequencesById = new Map<string, number>();

  for (const attempt of webhook.attempts) {
    const { id, data } = attempt;
    const { sequence } = data;
    const entry = entries.get(sequence);

    if (!entry) yield `entry ${sequence} was sent, but isn't in the ledger`;
    else if (entry.currency === "PLAY") yield `entry ${sequence} was sent, but is play money`;
    else if (!tellsOf(attempt, entry)) yield `entry ${sequence} was sent as ${JSON.stringify(attempt)}`;

    if ((idsBySequence.get(sequence) ?? id) !== id) yield `entry ${sequence} was sent under two ids`;
    if ((sequencesById.get(id) ?? sequence) !== sequence) yield `two entries were sent under the id ${id}`;
    idsBySequence.set(sequence, id);
    sequencesById.set(id, sequence);
  }

  const accepted = new Set(webhook.accepted.map(({ data }) => data.sequence));
  for (const { sequence, currency } of ledger) {
    if (currency !== "PLAY" && !accepted.has(sequence)) yield `entry ${sequence} was never delivered`;
  }
}

/** Proto JSON leaves out an empty string and a zero, and may put a 64-bit number in quotes. */
function tellsOf({ type, timestamp, data }: Delivery, entry: LedgerEntry): boolean {
  const { time, cents = 0, balanceCents = 0, prizeCents = 0, prizeKind: _, ...rest } = data;
  const sent = {
    campaignId: "",
    prizeId: "",
    code: "",
    ...rest,
    prizeCents: Number(prizeCents),
    time: Date.parse(String(time)),
    cents: Number(cents),
    balanceCents: Number(balanceCents),
  };

  return (
    type === "ledger.payout" &&
    Date.parse(timestamp) === entry.time &&
    isDeepStrictEqual(sent, { ...entry, kind: "LEDGER_ENTRY_KIND_PAYOUT" })
  );
}
