// How the ledger lies in Redis.
import { ERASED_NAME, type PrizeKind } from "@ladders/rules";
import { keyPart, type RedisConnection, RpcError } from "@ladders/service-kit";

/** Raise this with any change to the keys or to what they hold, and teach `migration/` to bring the old format here. */
export const FORMAT = 3;

/** The stored format during the migration. Earlier releases take it for a later one, and so leave the ledger alone. */
export const MIGRATING = 2.5;

/** Lua that ends a script unless the ledger is empty or in our format. KEYS[1] must be `KEYS.format`. */
export const CHECK_FORMAT = `
local storedFormat = redis.call('GET', KEYS[1])
if storedFormat and storedFormat ~= '${FORMAT}' then return {'OTHER_FORMAT', storedFormat} end
`;

/** Lua for after `CHECK_FORMAT`, in a script that may be the first to write to the ledger. */
export const STAMP_FORMAT = `if not storedFormat then redis.call('SET', KEYS[1], ${FORMAT}) end`;

/** Lua that sets `now` to Redis's time, in milliseconds since the epoch. */
export const READ_TIME = `
local secondsAndMicros = redis.call('TIME')
local now = secondsAndMicros[1] * 1000 + math.floor(secondsAndMicros[2] / 1000)
`;

// One hash tag, so that one script can move money on a cluster too. The ledger sees one write a game.
export const PREFIX = "ladders:{ledger}:";

export const KEYS = {
  /** String: the format version. Absent until the first entry, campaign or erasure. */
  format: `${PREFIX}format`,
  /** Stream, with the id `<sequence>-0`: time, balance, posting. It is the truth; the rest follows from it. */
  entries: `${PREFIX}entries`,
  /** Hash: receipt id to `<first sequence> <last sequence>`. */
  receipts: `${PREFIX}receipts`,
  /** Hash: the number of `entries`, the unsigned `turnover`, and under `<currency> <kind>` the signed cents. */
  totals: `${PREFIX}totals`,
  /** String: the currency of the first campaign. Absent until there is one. */
  firstCurrency: `${PREFIX}first-currency`,
  /** Hash: player id to the name in the last payout. No entry holds a name, so that one can be erased by itself. */
  names: `${PREFIX}names`,
  /** Hash: player id to a line for each time that their name changed: the first sequence after that, and the old name. */
  formerNames: `${PREFIX}former-names`,
  /** Sorted set: the sequences of all payouts. */
  payouts: `${PREFIX}payouts`,
  /** Sorted set: the sequences of the entries whose time is earlier than that of the entry before. */
  stepsBack: `${PREFIX}steps-back`,
  /** Set: each game whose prize was entered again, as its id alone, and with a line break and each player's. */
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
  /** Stream, with the id `<sequence>-0`: time, and as JSON the record and the values that its script found. */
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
  /** String: the last sequence that has been collected, or that came before the webhook. */
  cursor: `${PREFIX}webhook:cursor`,
  /** Hash: the `sequence` at which the cursor began, once it has moved; `upgraded` if the migration had to guess that. */
  start: `${PREFIX}webhook:start`,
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
    /**
     * Hash: `terms`, `firstTerms` and their `version`; `budget`, `paid` and `held` cents; `games` and `entries`; and the
     * signed cents of each kind of adjustment that names the campaign, under `WITHDRAWAL` and `CORRECTION`.
     * A solo campaign adds its present `edition`, the `run` of Redis in which that was made, the cents paid `inKind`, and
     * for each prize `given <id>` and `codes <id>`, which counts those given and those left.
     */
    campaign,
    /** Hash: game id to its `GameHolds`, as JSON, until it ends. */
    holds: `${campaign}:holds`,
    /** Set: the players who have a hold whose seat hasn't been confirmed. */
    unconfirmed: `${campaign}:unconfirmed`,
    /** Hash: player id to their entries, which in a solo campaign is the number of their last game. */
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

/** As `currencyKeys`, for a campaign's prizes in a period: `all`, a date, or `week:` and the date of a Monday. */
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

/** String, for a day: says that a campaign's game has ended unpaid, so that a request that was held up opens no hold. */
export function endedKey(gameId: string): string {
  return `${PREFIX}ended:${keyPart(gameId)}`;
}

/** What a campaign holds for one game: `most`, and each seat's `cents`. */
export interface GameHolds {
  /** The latest state of the game that has been reported, and who sat in it then. Format 2 didn't store who. */
  readonly sequence: number;
  readonly seated?: Record<string, true>;
  /** The most that the seats whose dice are fixed can win together. Their own `cents` are then 0. */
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

/** UNAVAILABLE, since a retry may find the migration over, or reach a replica that knows the format. */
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
   * Set if the money had moved before the entry was written in this form: RESTORE on an entry that was lost, and
   * MIGRATION on a withdrawal from a wallet that mixed currencies. Such a withdrawal may overdraw its wallet.
   */
  readonly origin?: "RESTORE" | "MIGRATION";
}

export interface PayoutPosting extends Movement {
  readonly kind: "PAYOUT";
  readonly gameId: string;
  /** It is stored apart from the entry: see `withNames`. */
  readonly name: string;
  /** 0, like `shortestMoves`, for a solo prize, and for one restored from an export, which doesn't say how it was won. */
  readonly moves: number;
  readonly shortestMoves: number;
  readonly winnerCents: number;
  readonly bumperCents: number;
  /** Only a solo prize or a restored payout may lack it. */
  readonly prizeTable?: { readonly winnerCents: number; readonly bumperCents: readonly number[] };
  /** These are a solo prize's. `prizeCents` is what it takes from the budget; `cents` is 0 unless it is cash. */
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
  /** The game whose lost prize a correction enters again. */
  readonly gameId?: string | undefined;
}

/** The operator of the corrections with which the migration moved money between one player's two wallets. */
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

/** A payout has no name yet. */
export function parseEntry<Kind extends Posting>(stored: StoredEntry): Entry<Kind> {
  const [, [, time, , balance, , posting]] = stored;
  return {
    ...(JSON.parse(String(posting)) as Kind),
    sequence: sequenceOf(stored),
    time: Number(String(time)),
    balanceCents: Number(String(balance)),
  };
}

/** What makes a posting happen only once: its game, or its operator's request id. Prizes are restored one by one. */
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
