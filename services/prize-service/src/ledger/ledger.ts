import { isDeepStrictEqual } from "node:util";
import { PLAY_CURRENCY } from "@ladders/contracts";
import { ERASED_NAME, type PrizeTable, prizeFor } from "@ladders/rules";
import { luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { Counter } from "prom-client";
import type { Actor } from "../staff/audit-log.js";
import { append, type CampaignCharge, overBudget } from "./append.js";
import { Audit } from "./audit.js";
import { readCurrencies } from "./currencies.js";
import { type Entered, enter, type Moment } from "./enter.js";
import { type Ranking, readStandings } from "./standings.js";
import {
  type AdjustmentPosting,
  CHECK_FORMAT,
  campaignKeys,
  currencyKeys,
  type Entry,
  KEYS,
  type PayoutPosting,
  type Posting,
  parseEntry,
  payoutsKey,
  type RedisCommand,
  readEntries,
  readTogether,
  receiptIdOf,
  runScript,
  type StoredEntry,
  walletKey,
  withNames,
} from "./stored-format.js";
import { countTimeRange, readTimeRange, type TimeRange } from "./time-range.js";

// Redis refuses a script that begins with "#!lua" whenever it would refuse a write.
const CHECK = luaScript(`#!lua${CHECK_FORMAT}return {'WRITABLE'}`);

type Payout = Entry<PayoutPosting>;

type Field = string | null;

type Winner = Pick<PayoutPosting, "playerId" | "name" | "moves">;

interface Settlement {
  readonly gameId: string;
  readonly shortestMoves: number;
  readonly winners: readonly Winner[];
  /** The prize table that the game was created with. */
  readonly prizeTable?: PrizeTable | undefined;
}

/** With no currency, it is in the default one. */
type Adjustment = Omit<AdjustmentPosting, "currency"> & { readonly currency?: string | undefined };

// The fields that a retry must repeat. The operator isn't among them, since one operator may retry another's request.
const ADJUSTMENT_FIELDS = ["playerId", "kind", "cents", "note", "gameId", "campaignId"] as const;

export const paidCents = new Counter({
  name: "ladders_paid_cents_total",
  help: "Prize money that this process has paid, in cents",
  labelNames: ["currency"],
});

/** The entries, which only grow, and the wallets and the leaderboard that follow from them. */
export class Ledger {
  readonly #redis: RedisConnection;
  readonly #hasWebhook: boolean;
  readonly #onAppend: (() => void) | undefined;

  constructor(
    redis: RedisConnection,
    { hasWebhook, onAppend }: { hasWebhook: boolean; onAppend?: () => void },
  ) {
    this.#redis = redis;
    this.#hasWebhook = hasWebhook;
    this.#onAppend = onAppend;
  }

  /** Pays a game's winners, or returns what they were paid before. */
  async settle(
    settlement: Settlement,
    defaultTable: PrizeTable,
    charge?: CampaignCharge,
  ): Promise<readonly Payout[]> {
    const { gameId, shortestMoves, winners, prizeTable = defaultTable } = settlement;
    const currency = charge?.currency ?? PLAY_CURRENCY;
    const postings = winners.map(({ playerId, name, moves }): PayoutPosting => {
      const { totalCents, winnerCents, bumperCents } = prizeFor(prizeTable, moves, shortestMoves);
      return {
        kind: "PAYOUT",
        currency,
        cents: totalCents,
        gameId,
        playerId,
        name,
        moves,
        shortestMoves,
        winnerCents,
        bumperCents,
        prizeTable: { winnerCents: prizeTable.winnerCents, bumperCents: prizeTable.bumperCents },
        ...(charge && { campaignId: charge.campaignId }),
      };
    });

    const { outcome, entries } = await append(this.#redis, postings, this.#hasWebhook, charge);
    if (outcome === "REENTERED") return this.#settleRestored(gameId, postings, charge);

    if (outcome === "APPENDED") {
      this.#onAppend?.();
      for (const { cents } of entries) paidCents.inc({ currency }, cents);
    } else if (!hasSameFacts(settlement, entries) || entries[0]?.campaignId !== charge?.campaignId) {
      throw new RpcError(
        "SETTLEMENT_CONFLICT",
        `game ${gameId} was settled with other winners, moves or prizes; the first settlement stands`,
        { metadata: { game_id: gameId } },
      );
    }
    return entries;
  }

  /** Pays the winners that a restore left out. Of several who tied, the saved files may have had only one. */
  async #settleRestored(
    gameId: string,
    postings: readonly PayoutPosting[],
    charge?: CampaignCharge,
  ): Promise<Payout[]> {
    const prizes = postings.map((posting) => ({ ...posting, origin: "RESTORE" as const }));
    const restored = await this.find(prizes);
    const agree = restored.every((entry, index) => !entry || entry.cents === prizes[index]?.cents);
    if (!agree || !restored.some(Boolean)) throw alreadyPaid(gameId);

    const payouts: Payout[] = [];
    for (const prize of prizes) {
      const { sequence, time, balanceCents } = entryOf(
        await this.enter(prize, { date: charge?.date }),
        prize,
      );
      payouts.push({ ...prize, sequence, time, balanceCents });
    }
    return payouts;
  }

  /** Records a withdrawal or a correction, or returns the entry that the same request made before. */
  async adjust(adjustment: Adjustment, moment: Moment, actor?: Actor): Promise<Entry> {
    const posting = { ...adjustment, currency: adjustment.currency ?? (await this.defaultCurrency()) };
    const entry = entryOf(await this.enter(posting, moment, actor), posting) as Entry<AdjustmentPosting>;

    // The default currency may have changed since the first attempt.
    const isSameCurrency = entry.currency === (adjustment.currency ?? entry.currency);
    if (isSameCurrency && ADJUSTMENT_FIELDS.every((field) => entry[field] === posting[field])) return entry;

    throw new RpcError(
      "REQUEST_ID_REUSED",
      `request_id ${posting.requestId} belongs to another adjustment; give this one a new id`,
    );
  }

  /** With an actor, it goes into the audit log too. */
  enter(posting: Posting, moment: Moment, actor?: Actor): Promise<Entered> {
    return enter(this.#redis, posting, this.#hasWebhook, moment, actor).finally(this.#onAppend);
  }

  /** For each posting, the entry that the ledger has for the same request, or for the same game and winner. */
  async find(postings: readonly Posting[]): Promise<(Entry | undefined)[]> {
    const receiptIdsOf = ({ origin: _, ...posting }: Posting) => [
      receiptIdOf(posting),
      receiptIdOf({ ...posting, origin: "RESTORE" }),
    ];
    const receipts = await this.#read<Field[][]>(
      postings.map((posting) => ["hmget", KEYS.receipts, ...receiptIdsOf(posting)]),
    );

    const ranges = new Set(receipts.flat().filter((receipt) => receipt !== null));
    const stored = await this.#read<StoredEntry[][]>(
      [...ranges].map((range) => ["xrange", KEYS.entries, ...range.split(" ")]),
    );

    const identityOf = (posting: Posting) => receiptIdOf({ ...posting, origin: "RESTORE" });
    const entries = await withNames(this.#redis, stored.flat().map(parseEntry));
    const found = new Map(entries.map((entry) => [identityOf(entry), entry]));
    return postings.map((posting) => found.get(identityOf(posting)));
  }

  /** The currency of the first campaign, or PLAY if there is none. */
  async defaultCurrency(): Promise<string> {
    return (await readCurrencies(this.#redis)).defaultCurrency;
  }

  /** A player's wallet in one currency. `currencies` lists all the currencies in which they have one. */
  async wallet(playerId: string, givenCurrency: string | undefined) {
    const { defaultCurrency, used } = await readCurrencies(this.#redis);
    const currency = givenCurrency ?? defaultCurrency;

    const [balance, wins, ...exists] = await this.#read<[Field, Field, ...number[]]>([
      ["hget", currencyKeys(currency).balances, playerId],
      ["hget", currencyKeys(currency).wins, playerId],
      ...used.map((each): RedisCommand => ["hexists", currencyKeys(each).balances, playerId]),
    ]);
    const currencies = used.filter((_, index) => exists[index]);
    return { currency, balanceCents: Number(balance), wins: Number(wins), currencies };
  }

  async paidPlayCents(): Promise<number> {
    const [paid] = await this.#read<[Field]>([["hget", KEYS.totals, `${PLAY_CURRENCY} PAYOUT`]]);
    return Number(paid);
  }

  /** Oldest first. */
  entries(range: TimeRange, afterSequence: number, count: number): Promise<Entry[]> {
    return readTimeRange(this.#redis, range, afterSequence, count);
  }

  /** How many entries there are, or with a campaign's id how many of its prizes. */
  count(campaignId: string, range: TimeRange, afterSequence: number): Promise<number> {
    return countTimeRange(this.#redis, range, afterSequence, campaignId);
  }

  /** A campaign's prizes, oldest first. */
  async prizes(campaignId: string, range: TimeRange, afterSequence: number, count: number): Promise<Entry[]> {
    const { startTime = 0, endTime = Number.POSITIVE_INFINITY } = range;
    const [firstInRange] = await this.entries(range, afterSequence, 1);
    const found: Entry[] = [];

    for (let from = firstInRange?.sequence; from !== undefined && found.length < count; ) {
      const [sequences] = await this.#read<[string[]]>([
        ["zrangebyscore", campaignKeys(campaignId).prizes, from, "+inf", "LIMIT", 0, count],
      ]);
      const page = await readEntries(this.#redis, sequences);
      found.push(...page.filter(({ time }) => time >= startTime && time < endTime));

      const last = page.at(-1);
      from = last && (await this.entries(range, last.sequence, 1))[0]?.sequence;
    }
    return found.slice(0, count);
  }

  /** Newest first. */
  walletEntries(
    playerId: string,
    currency: string,
    beforeSequence: number | undefined,
    count: number,
  ): Promise<Entry[]> {
    return this.#newestIn(walletKey(currency, playerId), beforeSequence, count);
  }

  /** Newest first: one player's, or everybody's. */
  payouts(
    playerId: string | undefined,
    beforeSequence: number | undefined,
    count: number,
  ): Promise<Payout[]> {
    return this.#newestIn(
      playerId === undefined ? KEYS.payouts : payoutsKey(playerId),
      beforeSequence,
      count,
    );
  }

  async #newestIn<Kind extends Posting>(
    index: string,
    beforeSequence: number | undefined,
    count: number,
  ): Promise<Entry<Kind>[]> {
    const newest = beforeSequence === undefined ? "+inf" : `(${beforeSequence}`;
    const [sequences] = await this.#read<[string[]]>([
      ["zrevrangebyscore", index, newest, "-inf", "LIMIT", 0, count],
    ]);
    return readEntries(this.#redis, sequences);
  }

  /** Best first. */
  standings(ranking: Ranking, skip: number, count: number) {
    return readStandings(this.#redis, ranking, skip, count);
  }

  /** Recomputes the books from the entries, while money goes on moving. */
  audit(isCancelled: () => boolean, onProgress?: (done: number, total: number) => void) {
    return new Audit(this.#redis, isCancelled, onProgress).run();
  }

  /** Fails unless the ledger can be read and written. */
  async check(): Promise<void> {
    await runScript(this.#redis, CHECK, [], []);
  }

  #read<Replies extends unknown[]>(commands: readonly RedisCommand[]): Promise<Replies> {
    return readTogether(this.#redis, commands);
  }
}

/** Turns a refusal into its error. */
function entryOf(result: Entered, { gameId = "", campaignId = "" }: Posting): Entry {
  if (result.outcome === "ALREADY_PAID") throw alreadyPaid(gameId);
  if (result.outcome === "OVER_BUDGET") throw overBudget(campaignId, gameId);
  return result.entry;
}

function alreadyPaid(gameId: string): RpcError {
  return new RpcError("SETTLEMENT_CONFLICT", `the ledger has the prize of game ${gameId} already`, {
    metadata: { game_id: gameId },
  });
}

/**
 * Whether a retry agrees with what was paid. If it gives no prize table, none is compared, since the default may have
 * changed.
 */
function hasSameFacts(settlement: Settlement, paid: readonly PayoutPosting[]): boolean {
  const { shortestMoves, winners, prizeTable } = settlement;
  return (
    paid.length === winners.length &&
    paid.every(
      (payout) =>
        winners.some((winner) => isSameWinner(winner, payout)) &&
        payout.shortestMoves === shortestMoves &&
        (prizeTable === undefined || isDeepStrictEqual(payout.prizeTable, prizeTable)),
    )
  );
}

/** An erased name matches any other, because an erasure reaches the game and the ledger at different times. */
function isSameWinner(one: Winner, other: Winner): boolean {
  const namesAgree = one.name === other.name || [one.name, other.name].includes(ERASED_NAME);
  return one.playerId === other.playerId && one.moves === other.moves && namesAgree;
}
