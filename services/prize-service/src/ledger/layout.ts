import { keyPart, RpcError } from "@ladders/service-kit";

/** Raise this with any change to the keys or to what they hold that an older release would misread. */
export const FORMAT = "1";

// One hash tag, so that one script can move money on a cluster too. The ledger sees one write a game.
const PREFIX = "ladders:{ledger}:";

export const KEYS = {
  /** String: the format version. Absent until the first entry. */
  format: `${PREFIX}format`,
  /** Stream, with the id `<sequence>-0`: time, balance, posting. It is the truth; the rest follows from it. */
  entries: `${PREFIX}entries`,
  /** Hash: receipt id to `<first sequence> <last sequence>`. */
  receipts: `${PREFIX}receipts`,
  /** Hash: the number of `entries`, the signed cents of each kind of entry, and the unsigned `turnover`. */
  totals: `${PREFIX}totals`,
  /** Hash: player id to cents. */
  balances: `${PREFIX}balances`,
  /** Hash: player id to the number of payouts. */
  wins: `${PREFIX}wins`,
  /** Hash: player id to the name in the last payout. */
  names: `${PREFIX}names`,
  /** Sorted set: player ids by the cents won. */
  winnings: `${PREFIX}winnings`,
  /** Sorted set: the sequences of all payouts. */
  payouts: `${PREFIX}payouts`,
} as const;

/** Sorted set: the sequences of one player's payouts. */
export function payoutsKey(playerId: string): string {
  return `${KEYS.payouts}:${keyPart(playerId)}`;
}

/** UNAVAILABLE, since during an upgrade a retry reaches a replica that does know the format. */
export class UnknownFormatError extends RpcError {
  constructor(found: unknown) {
    super(
      "UNAVAILABLE",
      `the ledger is stored in format ${found}, but this release knows only format ${FORMAT}; upgrade prize-service`,
    );
  }
}
