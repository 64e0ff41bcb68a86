// How the ledger lies in Redis.
import { keyPart, type RedisConnection, RpcError } from "@ladders/service-kit";

/**
 * Raise this with any change to the keys or to what they hold that an older release would misread. Format 2 adds
 * campaigns, erasure and prizes that are entered again. A ledger stays in format 1 until it uses one, so that older replicas can go on serving it.
 */
const LATEST_FORMAT = 2;

/** Lua that ends a script unless this release knows the ledger's format. KEYS[1] must be `KEYS.format`. */
export const CHECK_FORMAT = `
local storedFormat = redis.call('GET', KEYS[1])
if storedFormat and tonumber(storedFormat) > ${LATEST_FORMAT} then return {'UNKNOWN_FORMAT', storedFormat} end
`;

/** Lua that sets `now` to Redis's time, in milliseconds since the epoch. */
export const READ_TIME = `
local secondsAndMicros = redis.call('TIME')
local now = secondsAndMicros[1] * 1000 + math.floor(secondsAndMicros[2] / 1000)
`;

// One hash tag, so that one script can move money on a cluster too. The ledger sees one write a game.
const PREFIX = "ladders:{ledger}:";

export const KEYS = {
  /** String: the format version. Absent until the first entry. */
  format: `${PREFIX}format`,
  /** Stream, with the id `<sequence>-0`: time, balance, posting. It is the truth; the rest follows from it. */
  entries: `${PREFIX}entries`,
  /** Hash: receipt id to `<first sequence> <last sequence>`. */
  receipts: `${PREFIX}receipts`,
  /** Hash: the number of `entries`, the signed cents of each kind, the unsigned `turnover`, and `campaignPayouts`. */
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
  /** Set: each game whose prize was entered again, as its id alone, and with a line break and each player's. */
  reentered: `${PREFIX}reentered`,
  /** String: the sequence up to which every adjustment is under its `adjustmentsKey`. Release 1.0 leaves it behind. */
  adjustmentsIndexed: `${PREFIX}adjustments-indexed`,
  /** Set: the ids of the players who have been erased. They are in neither `names` nor `winnings`. */
  erased: `${PREFIX}erased`,
  /** Sorted set: the ids of the campaigns, in lexical order. */
  campaigns: `${PREFIX}campaigns`,
} as const;

/** These exist only until every erased name is out of the entries. */
export const ERASURE_KEYS = {
  /** Stream: the entries that have been copied so far. */
  copy: `${PREFIX}erasure:copy`,
  /** Sorted set: the sequences that lose their name in this copy. */
  underWay: `${PREFIX}erasure:under-way`,
  /** Sorted set: those that lose it in the next. */
  waiting: `${PREFIX}erasure:waiting`,
} as const;

/** What the webhook is owed. An older release passes these by, so they are part of format 1 too. */
export const WEBHOOK_KEYS = {
  /** String: the last sequence that has been collected, or that came before the webhook. */
  cursor: `${PREFIX}webhook:cursor`,
  /** Sorted set: the collected sequences that the receiver hasn't accepted. One that isn't due has failed. */
  undelivered: `${PREFIX}webhook:undelivered`,
  /** Sorted sets: sequences by the time of their next attempt. */
  due: { first: `${PREFIX}webhook:due-first`, retry: `${PREFIX}webhook:due-retry` },
  /** Hash: an undelivered sequence to the history of its attempts, as JSON. */
  attempts: `${PREFIX}webhook:attempts`,
  /** Strings, under this and a receipt id, for an hour: the trace headers of the call that made the entries. */
  traces: `${PREFIX}webhook:trace`,
} as const;

export function campaignKeys(campaignId: string) {
  const campaign = `${PREFIX}campaign:${campaignId}`;
  return {
    /** Hash: `terms`, `firstTerms` and their `version`; `budget`, `paid` and `held` cents; `games` and `entries`. */
    campaign,
    /** Hash: game id to its `GameHolds`, as JSON, until it ends. */
    holds: `${campaign}:holds`,
    /** Hash: player id to their entries. */
    players: `${campaign}:players`,
    /** Hash: `<date> <player id>` to that day's entries. */
    playerDays: `${campaign}:player-days`,
    /** Hash: `<date> <figure>` to that day's `paid`, `games`, `entries` or `players`. */
    days: `${campaign}:days`,
  };
}

/** String, for a day: says that a campaign's game has ended, so that a request that was held up opens no hold. */
export function endedKey(gameId: string): string {
  return `${PREFIX}ended:${keyPart(gameId)}`;
}

/** What a campaign holds for one game: `most`, and each seat's `cents`. */
export interface GameHolds {
  /** The latest state of the game that has been reported. */
  readonly sequence: number;
  readonly epoch: number;
  readonly joinable: boolean;
  /** The most that the seats whose dice are fixed can win together. Their own `cents` are then 0. */
  readonly most: number;
  readonly seats: Record<string, { readonly epoch: number; readonly date: string; readonly cents: number }>;
}

/** Sorted set: the sequences of one player's payouts. */
export function payoutsKey(playerId: string): string {
  return `${KEYS.payouts}:${keyPart(playerId)}`;
}

/** Sorted set: the sequences of one player's withdrawals and corrections. */
export function adjustmentsKey(playerId: string): string {
  return `${PREFIX}adjustments:${keyPart(playerId)}`;
}

/** UNAVAILABLE, since during an upgrade a retry reaches a replica that does know the format. */
class UnknownFormatError extends RpcError {
  constructor(found: unknown) {
    super(
      "UNAVAILABLE",
      `the ledger is stored in format ${found}, but this release knows none after ${LATEST_FORMAT}; upgrade prize-service`,
    );
  }
}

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
  readonly prizeTable: { readonly winnerCents: number; readonly bumperCents: readonly number[] };
  readonly campaignId?: string;
}

export interface AdjustmentPosting {
  readonly kind: "WITHDRAWAL" | "CORRECTION";
  readonly playerId: string;
  readonly cents: number;
  readonly requestId: string;
  readonly operatorId: string;
  readonly note: string;
  /** The game whose lost prize a correction enters again. */
  readonly gameId?: string | undefined;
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

export type RedisCommand = readonly [name: string, ...args: (string | number)[]];

/** Runs read commands at one instant, and gives their replies only if the ledger's format is ours. */
export async function readTogether<Replies extends readonly unknown[]>(
  redis: RedisConnection,
  commands: readonly RedisCommand[],
): Promise<Replies> {
  const transaction = [["get", KEYS.format], ...commands.map((command) => [...command])];
  const results = (await redis.run((client) => client.multi(transaction).exec())) ?? [];

  const [format, ...replies] = results.map(([, reply]) => reply);
  if (Number(format) > LATEST_FORMAT) throw new UnknownFormatError(format);

  for (const [error] of results) if (error) throw error;
  return replies as unknown as Replies;
}

/** The entries with these sequences, in the same order. */
export async function readEntries<Kind extends Posting>(
  redis: RedisConnection,
  sequences: readonly (string | number)[],
): Promise<Entry<Kind>[]> {
  const stored = await readTogether<StoredEntry[][]>(
    redis,
    sequences.map((sequence) => ["xrange", KEYS.entries, sequence, sequence]),
  );
  return stored.flat().map(parseEntry<Kind>);
}

/** The reply to TIME, in milliseconds since the epoch. */
export function timeOf([seconds, microseconds]: readonly unknown[]): number {
  return Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
}

/** Runs a script that starts with `CHECK_FORMAT`, and answers with an outcome and perhaps a detail. */
export async function runScript(
  redis: RedisConnection,
  ...[script, keys, args]: Parameters<RedisConnection["evaluate"]>
): Promise<[outcome: string, detail: unknown]> {
  const [outcome, detail] = (await redis.evaluate(script, [KEYS.format, ...keys], args)) as [Buffer, unknown];
  if (String(outcome) === "UNKNOWN_FORMAT") throw new UnknownFormatError(detail);
  return [String(outcome), detail];
}
