import { type RedisConnection, RpcError } from "@ladders/service-kit";
import { readCurrencies } from "./currencies.js";
import {
  booksOf,
  countEntry,
  EMPTY_WALLET,
  KINDS,
  newRecount,
  parseSuspectEntry,
  sumsOfCampaign,
} from "./recount.js";
import {
  campaignKeys,
  currencyKeys,
  type Entry,
  type GameHolds,
  KEYS,
  type RedisCommand,
  readTogether,
  receiptIdOf,
  type StoredEntry,
  sequenceOf,
} from "./stored-format.js";

const PAGE_SIZE = 250;
const MAX_FAULTS = 100;

type Fields = (string | null)[];

/**
 * Recomputes the books from the entries, a page at a time, and compares them with the stored figures.
 *
 * Money goes on moving during an audit. So each stored figure is read together with the number of the newest entry, and
 * is compared once the recount has reached that entry.
 */
export class Audit {
  readonly #redis: RedisConnection;
  readonly #isCancelled: () => boolean;
  readonly #onProgress: ((done: number, total: number) => void) | undefined;
  readonly #recount = newRecount();
  readonly #faults = new Set<string>();
  #sequence = 0;

  constructor(
    redis: RedisConnection,
    isCancelled: () => boolean,
    onProgress?: (done: number, total: number) => void,
  ) {
    this.#redis = redis;
    this.#isCancelled = isCancelled;
    this.#onProgress = onProgress;
  }

  async run() {
    const { defaultCurrency, used } = await readCurrencies(this.#redis);
    await this.#checkCounts();

    for (const currency of new Set([...used, ...this.#recount.currencies.keys()])) {
      await this.#checkAllWallets(currency);
      await this.#checkTotals(currency);
    }
    const heldGameIds = await this.#checkCampaigns();

    const totals = [...this.#recount.currencies.keys()].sort().map((currency) => this.#totalsOf(currency));
    return {
      ...this.#totalsOf(defaultCurrency),
      balanced: this.#faults.size === 0,
      entryCount: this.#recount.entryCount,
      walletCount: totals.reduce((sum, { walletCount }) => sum + walletCount, 0),
      totals,
      faults: [...this.#faults],
      heldGameIds,
    };
  }

  #totalsOf(currency: string) {
    const { sums, wallets } = booksOf(this.#recount, currency);
    return {
      currency,
      walletCount: wallets.size,
      paidCents: sums.PAYOUT,
      withdrawnCents: -sums.WITHDRAWAL,
      correctedCents: sums.CORRECTION,
      balanceCents: sums.PAYOUT + sums.WITHDRAWAL + sums.CORRECTION,
    };
  }

  async #checkCounts(): Promise<void> {
    const [[entries, turnover]] = await this.#readInStep<[Fields]>([
      ["hmget", KEYS.totals, "entries", "turnover"],
    ]);
    this.#compare("The entries total", entries, this.#recount.entryCount);
    this.#compare("The turnover total", turnover, this.#recount.turnoverCents);
  }

  async #checkAllWallets(currency: string): Promise<void> {
    const unseen = new Set(booksOf(this.#recount, currency).wallets.keys());

    let cursor = "0";
    do {
      const [[next, pairs]] = await this.#read<[[string, string[]]]>([
        ["hscan", currencyKeys(currency).balances, cursor, "COUNT", PAGE_SIZE],
      ]);
      const playerIds = pairs.filter((_, index) => index % 2 === 0);

      if (playerIds.length > 0) await this.#checkWallets(currency, playerIds);
      for (const playerId of playerIds) unseen.delete(playerId);
      cursor = next;
    } while (cursor !== "0");

    for (const playerId of unseen) {
      this.#report(`The ${currency} wallet of ${JSON.stringify(playerId)} is missing.`);
    }
  }

  async #checkWallets(currency: string, playerIds: readonly string[]): Promise<void> {
    const keys = currencyKeys(currency);
    const [balances, wins, winnings, erased] = await this.#readInStep<[Fields, Fields, Fields, number[]]>([
      ["hmget", keys.balances, ...playerIds],
      ["hmget", keys.wins, ...playerIds],
      ["zmscore", keys.winnings, ...playerIds],
      ["smismember", KEYS.erased, ...playerIds],
    ]);

    for (const [index, playerId] of playerIds.entries()) {
      const wallet = booksOf(this.#recount, currency).wallets.get(playerId) ?? EMPTY_WALLET;
      const owner = JSON.stringify(playerId);
      this.#compare(`The ${currency} balance of ${owner}`, balances[index], wallet.balanceCents);
      this.#compare(`The number of ${currency} wins of ${owner}`, wins[index], wallet.wins);
      this.#compare(
        `The ${currency} leaderboard total of ${owner}`,
        winnings[index],
        erased[index] ? 0 : wallet.wonCents,
      );
    }
  }

  async #checkTotals(currency: string): Promise<void> {
    const [stored, rankedCount, erasedIds] = await this.#readInStep<[Fields, number, string[]]>([
      ["hmget", KEYS.totals, ...KINDS.map((kind) => `${currency} ${kind}`)],
      ["zcard", currencyKeys(currency).winnings],
      ["smembers", KEYS.erased],
    ]);

    const { sums, wallets, winnerCount } = booksOf(this.#recount, currency);
    for (const [index, kind] of KINDS.entries()) {
      this.#compare(`The ${currency} ${kind.toLowerCase()} total`, stored[index], sums[kind]);
    }

    const erasedWinners = erasedIds.filter((playerId) => wallets.get(playerId)?.wins);
    this.#compare(
      `The length of the ${currency} leaderboard`,
      rankedCount,
      winnerCount - erasedWinners.length,
    );
  }

  /** Returns the games that have holds. No fault gives the amount of a hold, because that would give away a game's dice. */
  async #checkCampaigns(): Promise<string[]> {
    const [storedIds] = await this.#readInStep<[string[]]>([["zrange", KEYS.campaigns, 0, -1]]);
    const heldGameIds: string[] = [];

    for (const id of new Set([...storedIds, ...this.#recount.campaigns.keys()])) {
      const keys = campaignKeys(id);
      const [[budget, paid, held, withdrawn, corrected], gameIds, holds] = await this.#readInStep<
        [Fields, string[], string[]]
      >([
        ["hmget", keys.campaign, "budget", "paid", "held", "WITHDRAWAL", "CORRECTION"],
        ["hkeys", keys.holds],
        ["hvals", keys.holds],
      ]);

      const sums = sumsOfCampaign(this.#recount, id);
      const heldCents = holds.reduce((sum, json) => sum + centsHeldBy(JSON.parse(json)), 0);
      this.#compare(`What campaign ${id} has paid`, paid, sums.PAYOUT);
      this.#compare(`The withdrawal total of campaign ${id}`, withdrawn, sums.WITHDRAWAL);
      this.#compare(`The correction total of campaign ${id}`, corrected, sums.CORRECTION);
      if (Number(held) !== heldCents) this.#report(`What campaign ${id} holds isn't the sum of its holds.`);
      if (sums.PAYOUT + heldCents > Number(budget)) {
        this.#report(`Campaign ${id} has paid or holds more than its budget of ${budget ?? 0} cents.`);
      }
      heldGameIds.push(...gameIds);
      await this.#checkSoloPrizes(id);
    }
    return heldGameIds;
  }

  async #checkSoloPrizes(id: string): Promise<void> {
    const [stored] = await this.#readInStep<[Record<string, string>]>([
      ["hgetall", campaignKeys(id).campaign],
    ]);
    const { inKindCents = 0, given } = this.#recount.soloPrizes.get(id) ?? {};
    this.#compare(`What campaign ${id} has paid in codes and items`, stored.inKind ?? 0, inKindCents);

    const storedIds = Object.keys(stored).flatMap((field) => /^given (.+)/.exec(field)?.[1] ?? []);
    for (const prizeId of new Set([...storedIds, ...(given?.keys() ?? [])])) {
      const what = `The number of times that campaign ${id} has given ${prizeId}`;
      this.#compare(what, stored[`given ${prizeId}`] ?? 0, given?.get(prizeId) ?? 0);
    }
  }

  /** Reads stored figures, and then counts all the entries that existed at that instant. */
  async #readInStep<Replies extends unknown[]>(commands: readonly RedisCommand[]): Promise<Replies> {
    const [[newest], ...replies] = await this.#read<[StoredEntry[], ...Replies]>([
      ["xrevrange", KEYS.entries, "+", "-", "COUNT", 1],
      ...commands,
    ]);

    const lastSequence = newest ? sequenceOf(newest) : 0;
    while (this.#sequence < lastSequence) {
      await this.#countPage(lastSequence);
      this.#onProgress?.(this.#sequence, lastSequence);
    }
    return replies;
  }

  async #countPage(lastSequence: number): Promise<void> {
    const [page] = await this.#read<[StoredEntry[]]>([
      ["xrange", KEYS.entries, this.#sequence + 1, lastSequence, "COUNT", PAGE_SIZE],
    ]);
    if (page.length === 0) this.#skipTo(lastSequence + 1);

    const entries: Entry[] = [];
    for (const stored of page) {
      this.#skipTo(sequenceOf(stored));
      this.#sequence += 1;

      const entry = parseSuspectEntry(stored);
      if (entry) entries.push(entry);
      else this.#report(`Entry ${this.#sequence} can't be read.`);
    }

    for (const entry of entries) for (const fault of countEntry(this.#recount, entry)) this.#report(fault);
    if (entries.length > 0) await this.#checkReceipts(entries);
  }

  #skipTo(nextSequence: number): void {
    if (nextSequence === this.#sequence) this.#report(`Entry ${nextSequence} is there twice.`);
    if (nextSequence > this.#sequence + 1) {
      this.#report(`Entries ${this.#sequence + 1} to ${nextSequence - 1} are missing.`);
    }
    this.#sequence = nextSequence - 1;
  }

  /** A receipt is what stops an entry from being made twice, so every entry must be on its receipt. */
  async #checkReceipts(entries: readonly Entry[]): Promise<void> {
    const [receipts] = await this.#read<[Fields]>([["hmget", KEYS.receipts, ...entries.map(receiptIdOf)]]);

    for (const [index, entry] of entries.entries()) {
      const [first = 0, last = 0] = receipts[index]?.split(" ").map(Number) ?? [];
      if (entry.sequence >= first && entry.sequence <= last) continue;
      this.#report(
        `Entry ${entry.sequence} is not on the receipt for ${JSON.stringify(receiptIdOf(entry))}.`,
      );
    }
  }

  #read<Replies extends unknown[]>(commands: readonly RedisCommand[]): Promise<Replies> {
    if (this.#isCancelled()) throw new RpcError("UNAVAILABLE", "the audit was cancelled");
    return readTogether(this.#redis, commands);
  }

  #compare(what: string, stored: string | number | null | undefined, counted: number): void {
    if (Number(stored) !== counted)
      this.#report(`${what} is ${stored ?? 0}, but the entries give ${counted}.`);
  }

  #report(fault: string): void {
    if (this.#faults.size < MAX_FAULTS) this.#faults.add(fault);
  }
}

function centsHeldBy({ most, seats }: GameHolds): number {
  return Object.values(seats).reduce((sum, { cents }) => sum + cents, most);
}
