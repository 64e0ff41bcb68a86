// How the ledger is stored in Redis: its keys, its entries, and the helpers that read them.
import { ERASED_NAME, type PrizeKind } from "@ladders/rules";
import { keyPart, type RedisConnection, RpcError } from "@ladders/service-kit";

/** Raise this with any change to the keys or to what they hold, and teach `migration/` to bring the old format here. */
export const FORMAT = 3;

/** The format number during the migration. Earlier releases take it for a newer format, and so leave the ledger alone. */
export const MIGRATING = 2.5;

/** Lua that ends a script unless the ledger is empty or in our format. KEYS[1] must be `KEYS.format`. */
export const CHECK_FORMAT = `
local storedFormat = redis.call('GET', KEYS[1])
if storedFormat and storedFormat ~= '${FORMAT}' then return {'OTHER_FORMAT', storedFormat} end
`;

/**
 * Lua that stores the format number in an empty ledger. A script that may be the first to write runs it after
 * `CHECK_FORMAT`.
 */
export const STAMP_FORMAT = `if not storedFormat then redis.call('SET', KEYS[1], ${FORMAT}) end`;

/** Lua that sets `now` to Redis's time, in milliseconds since the epoch. */
export const READ_TIME = `
local secondsAndMicros = redis.call('TIME')
local now = secondsAndMicros[1] * 1000 + math.floor(secondsAndMicros[2] / 1000)
`;

// All the keys share one hash tag, so that a single script can move money even on a cluster.
export const PREFIX = "ladders:{ledger}:";

export const KEYS = {
  /** String: the format version. Absent until the first entry, campaign or erasure. */
  format: `${PREFIX}format`,
  /** Stream, with the id `<sequence>-0`: time, balance and posting. All balances and totals can be worked out from it. */
  entries: `${PREFIX}entries`,
  /** Hash: receipt id to `<first sequence> <last sequence>`. */
  receipts: `${PREFIX}receipts`,
  /** Hash: the number of `entries`, the `turnover`, and the sum of the cents for each `<currency> <kind>`. */
  totals: `${PREFIX}totals`,
  /** String: the currency of the first campaign. Absent until there is one. */
  firstCurrency: `${PREFIX}first-currency`,
  /**
   * Hash: player id to the name in their last payout. Names are kept out of the entries, so that they are easy to
   * erase.
   */
  names: `${PREFIX}names`,
  /**
   * Hash: player id to their earlier names, one to a line. Each line has the sequence of the first payout after the
   * name changed, and then the old name.
   */
  formerNames: `${PREFIX}former-names`,
  /** Sorted set: the sequences of all payouts. */
  payouts: `${PREFIX}payouts`,
  /** Sorted set: the sequences of the entries whose time is earlier than that of the entry before. */
  stepsBack: `${PREFIX}steps-back`,
  /** Set: the prizes that were entered again. Each adds `<game id>` and `<game id>\n<player id>`. */
  reentered: `${PREFIX}reentered`,
  /** Set: the ids of the players who have been erased. They have no name, and no `winnings`. */
  erased: `${PREFIX}erased`,
  /** Sorted set: `<campaign id> <game id>` for each game whose holds need checking, by the time of the next check. */
  holdChecks: `${PREFIX}hold-checks`,
  /** Sorted set: the ids of the campaigns, in lexical order. */
  campaigns: `${PREFIX}campaigns`,
  /** Hash: each voucher code that is in stock or has been won, to `<campaign id> <prize id>`. */
  codeOwners: `${PREFIX}code-owners`,
  /** Hash: the SHA-256 of a picture, in hex, to its file. */
  pictures: `${PREFIX}pictures`,
} as const;

export function currencyKeys(currency: string) {
  return {
    /** Hash: player id to cents. */
    balances: `${PREFIX}${currency}:balances`,
    /** Hash: player id to the number of payouts. */
    wins: `${PREFIX}${currency}:wins`,
    /** Sorted set: player ids by the cents won. */
    winnings: `${PREFIX}${currency}:winnings`,
  };
}

export const STAFF_KEYS = {
  /** Stream, with the id `<sequence>-0`: the time, the record as JSON, and the values that the script found as JSON. */
  auditLog: `${PREFIX}audit:log`,
  /** Sorted set: the sequences of the records that aren't about grants. */
  auditChanges: `${PREFIX}audit:changes`,
  /** Set: the SHA-256 of each record that has come from game-service. */
  auditDigests: `${PREFIX}audit:digests`,
  /** Hash: a subject to their block, as JSON. */
  blocks: `${PREFIX}blocks`,
  /** Sorted set: the same subjects, in lexical order. */
  blockedIds: `${PREFIX}blocks:ids`,
  /** Set: those of them who are blocked as players, and so are left out of the standings. */
  blockedPlayers: `${PREFIX}blocks:players`,
  /** String: a random id, which changes whenever the blocks do. */
  blockVersion: `${PREFIX}blocks:version`,
  /** Set: the subjects that have called with a staff token. */
  members: `${PREFIX}staff`,
} as const;

/** What the webhook is owed. */
export const WEBHOOK_KEYS = {
  /**
   * String: the last sequence that has been collected for sending. It starts at the ledger's end when the webhook is
   * first set.
   */
  cursor: `${PREFIX}webhook:cursor`,
  /**
   * Hash: the `sequence` at which the cursor began. It is set when the cursor first moves. `upgraded` marks the
   * migration's guess.
   */
  start: `${PREFIX}webhook:start`,
  /**
   * Sorted set: the collected sequences that the receiver hasn't accepted. One that is in neither `due` set has been
   * given up.
   */
  undelivered: `${PREFIX}webhook:undelivered`,
  /** Sorted sets: sequences by the time of their next attempt. */
  due: { first: `${PREFIX}webhook:due-first`, retry: `${PREFIX}webhook:due-retry` },
  /** Hash: an undelivered sequence to the history of its attempts, as JSON. */
  attempts: `${PREFIX}webhook:attempts`,
  /**
   * The prefix of strings that last an hour, one for each receipt id: the trace headers of the call that made its
   * entries.
   */
  traces: `${PREFIX}webhook:trace`,
} as const;

export function campaignKeys(campaignId: string) {
  const campaign = `${PREFIX}campaign:${campaignId}`;
  return {
    /**
     * Hash: the `terms`, the `firstTerms` and their `version`; the `budget` and the cents `paid` and `held`; the
     * numbers of `games` and `entries`; and the sums of the campaign's adjustments, under `WITHDRAWAL` and
     * `CORRECTION`.
     *
     * A solo campaign also has its present `edition`, the `run` of Redis that made the edition, and the cents paid
     * `inKind`. For each prize, `given <id>` counts its wins, and `codes <id>` counts its codes, won or not.
     */
    campaign,
    /** Hash: game id to its `GameHolds`, as JSON, until it ends. */
    holds: `${campaign}:holds`,
    /** Set: the players who have a hold whose seat hasn't been confirmed. */
    unconfirmed: `${campaign}:unconfirmed`,
    /** Hash: player id to how many entries they have used. In a solo campaign, that is the number of their last game. */
    players: `${campaign}:players`,
    /** Hash: `<date> <player id>` to that day's entries. A solo game's record holds that count itself. */
    playerDays: `${campaign}:player-days`,
    /** Hash: `<date> <figure>` to that day's `paid`, `games`, `entries` or `players`. */
    days: `${campaign}:days`,
    /** Hash: `<n> <player id>` to that player's nth `StoredGrant`, as JSON. */
    grants: `${campaign}:grants`,
    /** Hash: a grant's request id to its field in `grants`. */
    grantIds: `${campaign}:grant-ids`,
    /** Hash: player id to `<how many grants> <the first that may have an entry left> <entries left>`. */
    granted: `${campaign}:granted`,
    /** Hash: player id to a JSON list of the `version` and `time` of all the conditions that they have accepted. */
    accepted: `${campaign}:accepted`,
    /** Sorted set: the sequences of its prizes. */
    prizes: `${campaign}:prizes`,
    /** Hash: an edition's id to the key of its dice seeds, a space, and its solo terms as JSON. */
    editions: `${campaign}:editions`,
    /** Hash: `<number> <player id>` to the record of a solo game. */
    soloGames: `${campaign}:solo-games`,
  };
}

/** Set: the voucher codes of a prize that nobody has won. */
export function codesKey(campaignId: string, prizeId: string): string {
  return `${PREFIX}campaign:${campaignId}:codes:${prizeId}`;
}

/** The keys of a campaign's standings for a period, which is `all`, a date, or `week:` and the date of a Monday. */
export function standingKeys(campaignId: string, period: string) {
  const standings = `${PREFIX}campaign:${campaignId}:standings:${period}`;
  return { wins: `${standings}:wins`, winnings: `${standings}:winnings` };
}

export interface StoredGrant {
  readonly requestId: string;
  readonly count: number;
  readonly left: number;
  readonly revokedCount: number;
  readonly time: number;
  readonly revokeTime?: number;
}

/**
 * String, kept for a day: marks a campaign's game that ended with no prize, so that a late request can't open a hold
 * for it.
 */
export function endedKey(gameId: string): string {
  return `${PREFIX}ended:${keyPart(gameId)}`;
}

/** What a campaign holds for one game: `most`, and each seat's `cents`. */
export interface GameHolds {
  /** The latest event of the game that has been reported, and who was seated then. Format 2 didn't store `seated`. */
  readonly sequence: number;
  readonly seated?: Record<string, true>;
  /** Once the dice are fixed, this is the most that the seats can win together, and each seat's own `cents` is 0. */
  readonly most: number;
  readonly seats: Record<string, SeatHold>;
}

interface SeatHold {
  /** The day on which the entry was taken. */
  readonly date: string;
  /** Which of the player's grants the entry came from, if any. */
  readonly grant?: number;
  readonly cents: number;
  /** The attempts that may yet seat the player, each with the time at which it expires. */
  readonly attempts?: Record<string, number>;
}

/** Sorted set: the sequences of one player's payouts, in all currencies. */
export function payoutsKey(playerId: string): string {
  return `${KEYS.payouts}:${keyPart(playerId)}`;
}

/** Sorted set: the sequences of all the entries of one wallet. */
export function walletKey(currency: string, playerId: string): string {
  return `${PREFIX}${currency}:wallet:${keyPart(playerId)}`;
}

/** This is UNAVAILABLE because a retry can succeed: the migration may end, or a newer replica may answer. */
function otherFormat(found: unknown): RpcError {
  const problem =
    Number(String(found)) <= MIGRATING
      ? `the ledger is being migrated to format ${FORMAT}; retry`
      : `the ledger is stored in format ${found}, but this release knows none after ${FORMAT}; upgrade prize-service`;
  return new RpcError("UNAVAILABLE", problem);
}

interface Movement {
  readonly playerId: string;
  readonly currency: string;
  readonly cents: number;
  readonly campaignId?: string | undefined;
  /**
   * Marks money that had moved before this entry was written. RESTORE is for an entry that was lost and entered again.
   * MIGRATION is for a withdrawal from an old wallet that mixed currencies. A withdrawal with either may overdraw its
   * wallet.
   */
  readonly origin?: "RESTORE" | "MIGRATION";
}

export interface PayoutPosting extends Movement {
  readonly kind: "PAYOUT";
  readonly gameId: string;
  /** It is stored apart from the entry: see `withNames`. */
  readonly name: string;
  /**
   * This and `shortestMoves` are 0 for a solo prize. They are also 0 for a restored prize, since exports don't have
   * them.
   */
  readonly moves: number;
  readonly shortestMoves: number;
  readonly winnerCents: number;
  readonly bumperCents: number;
  /** Only a solo prize or a restored payout may lack it. */
  readonly prizeTable?: { readonly winnerCents: number; readonly bumperCents: readonly number[] };
  /** Only a solo prize has these. `prizeCents` is what it takes from the budget. Its `cents` is 0 unless it is cash. */
  readonly prizeId?: string;
  readonly prizeKind?: PrizeKind;
  readonly prizeCents?: number;
  readonly code?: string | undefined;
}

/** What a posting counts for in a budget and in the standings. */
export function worthOf(posting: Posting): number {
  return (posting.kind === "PAYOUT" ? posting.prizeCents : undefined) ?? posting.cents;
}

export interface AdjustmentPosting extends Movement {
  readonly kind: "WITHDRAWAL" | "CORRECTION";
  readonly requestId: string;
  readonly operatorId: string;
  readonly note: string;
  /** Set if this correction pays a lost prize. It names that prize's game. */
  readonly gameId?: string | undefined;
}

/** The operator id on the migration's own corrections, which move money between one player's two wallets. */
export const TRANSFER_OPERATOR_ID = "(migration)";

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

/** A payout comes back without its name, which `withNames` adds. */
export function parseEntry<Kind extends Posting>(stored: StoredEntry): Entry<Kind> {
  const [, [, time, , balance, , posting]] = stored;
  return {
    ...(JSON.parse(String(posting)) as Kind),
    sequence: sequenceOf(stored),
    time: Number(String(time)),
    balanceCents: Number(String(balance)),
  };
}

/**
 * The id of the receipt that stops a posting from being entered twice. A payout's comes from its game, and an
 * adjustment's from its request id. A restored prize has one of its own, since those are entered one winner at a time.
 */
export function receiptIdOf(posting: Posting): string {
  if (posting.kind !== "PAYOUT") return `request:${posting.requestId}`;
  return posting.origin === "RESTORE"
    ? `prize:${posting.gameId}\n${posting.playerId}`
    : `game:${posting.gameId}`;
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
  if (format && Number(format) !== FORMAT) throw otherFormat(format);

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
  return withNames(redis, stored.flat().map(parseEntry<Kind>));
}

/** Gives the payouts among some entries the names under which they were won. */
export async function withNames<Kind extends Posting>(
  redis: RedisConnection,
  entries: readonly Entry<Kind>[],
): Promise<Entry<Kind>[]> {
  if (!entries.some(({ kind }) => kind === "PAYOUT")) return [...entries];

  const playerIds = entries.map(({ playerId }) => playerId);
  const [names, formerNames] = await readTogether<[(string | null)[], (string | null)[]]>(redis, [
    ["hmget", KEYS.names, ...playerIds],
    ["hmget", KEYS.formerNames, ...playerIds],
  ]);

  return entries.map((entry, index) => {
    if (entry.kind !== "PAYOUT") return entry;

    const former = formerNames[index]?.split("\n").find((line) => entry.sequence < Number.parseInt(line, 10));
    return { ...entry, name: former?.slice(former.indexOf(" ") + 1) ?? names[index] ?? ERASED_NAME };
  });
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
  if (String(outcome) === "OTHER_FORMAT") throw otherFormat(detail);
  return [String(outcome), detail];
}
