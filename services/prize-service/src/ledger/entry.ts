import type { PrizeTable } from "@ladders/rules";

export interface PayoutPosting {
  readonly kind: "PAYOUT";
  readonly playerId: string;
  readonly cents: number;
  readonly gameId: string;
  readonly name: string;
  readonly moves: number;
  readonly shortestMoves: number;
  readonly winnerCents: number;
  readonly bumperCents: number;
  readonly prizeTable: PrizeTable;
}

export interface AdjustmentPosting {
  readonly kind: "WITHDRAWAL" | "CORRECTION";
  readonly playerId: string;
  readonly cents: number;
  readonly requestId: string;
  readonly operatorId: string;
  readonly note: string;
}

/** A signed change of one wallet, and its reason. It is stored as JSON, so its fields are part of the format. */
export type Posting = PayoutPosting | AdjustmentPosting;

/** A posting that has its place in the ledger. */
export type Entry<Kind extends Posting = Posting> = Kind & {
  readonly sequence: number;
  /** Redis's time, in milliseconds since the epoch. */
  readonly time: number;
  readonly balanceCents: number;
};

/** An item of the stream of entries, as XRANGE gives it. */
export type StoredEntry = readonly [id: string | Buffer, fields: readonly (string | Buffer)[]];

export function sequenceOf([id]: StoredEntry): number {
  return Number.parseInt(String(id), 10);
}

export function parseEntry<Kind extends Posting>(stored: StoredEntry): Entry<Kind> {
  const [, [, time, , balance, , posting]] = stored;
  return {
    ...(JSON.parse(String(posting)) as Kind),
    sequence: sequenceOf(stored),
    time: Number(String(time)),
    balanceCents: Number(String(balance)),
  };
}

/** What makes a posting happen only once: its game, or its operator's request id. */
export function receiptIdOf(posting: Posting): string {
  return posting.kind === "PAYOUT" ? `game:${posting.gameId}` : `request:${posting.requestId}`;
}
