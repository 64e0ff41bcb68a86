import { PLAY_CURRENCY } from "@ladders/contracts";
import type { Logger, RedisConnection } from "@ladders/service-kit";
import { dayOf, type Terms } from "../campaigns/terms.js";
import { parseSuspectEntry } from "../ledger/recount.js";
import {
  campaignKeys,
  currencyKeys,
  type Entry,
  FORMAT,
  KEYS,
  MIGRATING,
  type StoredEntry,
  sequenceOf,
} from "../ledger/stored-format.js";
import { assignCurrency, closingTransfer, REAL_CURRENCY, type SplitWallet } from "./currency-split.js";
import { begin, closeWallets, finish, MIGRATION_KEYS, type Move, moveEntries } from "./steps.js";

const PAGE_SIZE = 250;

type AllTerms = ReadonlyMap<string, Terms>;

/**
 * Brings a ledger of format 1 or 2 to format 3. Each entry gets a currency, loses its name, and is entered again. All
 * progress is kept in Redis, so any number of replicas may run this at once, and any of them may crash.
 */
export class Migration {
  readonly #redis: RedisConnection;
  readonly #log: Logger;

  constructor(redis: RedisConnection, log: Logger) {
    this.#redis = redis;
    this.#log = log;
  }

  /** Does nothing if the ledger is empty, or isn't of an older format. */
  async run(stopping: AbortSignal): Promise<void> {
    const format = Number((await this.#redis.run((client) => client.get(KEYS.format))) ?? FORMAT);
    if (!(format <= MIGRATING)) return;

    this.#log.info(`migrating the ledger to format ${FORMAT}`);
    await begin(this.#redis);
    await this.#listHoldChecks();
    const allTerms = await this.#readTerms();

    while (!stopping.aborted) {
      // Read the step's number first. If another replica then changes anything, the number changes too, and our write
      // is refused.
      const step = await this.#redis.run((client) => client.get(MIGRATION_KEYS.step));
      if (step === null) return this.#log.info(`the ledger is in format ${FORMAT}`);

      await this.#takeStep(step, allTerms);
    }
  }

  async #takeStep(step: string, allTerms: AllTerms): Promise<void> {
    const { entries, transfers } = MIGRATION_KEYS;

    const page = await this.#redis.run((client) => client.xrange(entries, "-", "+", "COUNT", PAGE_SIZE));
    if (page.length > 0) return this.#movePage(step, page, allTerms);

    const playerIds = (await this.#redis.run((client) =>
      client.hrandfield(transfers, PAGE_SIZE),
    )) as string[];
    if (playerIds.length === 0) return finish(this.#redis, step);

    const wallets = await this.#readWallets(playerIds);
    const postings = [...wallets].flatMap(([playerId, wallet]) => closingTransfer(playerId, wallet));
    await closeWallets(this.#redis, step, playerIds, postings);
  }

  async #movePage(step: string, page: readonly StoredEntry[], allTerms: AllTerms): Promise<void> {
    const entries = page.map(parseSuspectEntry);
    const wallets = await this.#readWallets(entries.flatMap((entry) => entry?.playerId ?? []));
    const paidCurrencies = await this.#readPaidCurrencies();

    const firstStartTime = Math.min(...[...allTerms.values()].map(({ startTime }) => startTime));

    // A correction counts as real money once a campaign has begun or paid. It also does if no play money has ever been
    // paid.
    const isRealEra = ({ time }: Entry) =>
      allTerms.size > 0 &&
      (time >= firstStartTime || paidCurrencies.has(REAL_CURRENCY) || !paidCurrencies.has(PLAY_CURRENCY));

    const debited = new Map<string, number>();
    const moves = page.map((stored, index): Move => {
      const entry = entries[index];
      const wallet = entry && wallets.get(entry.playerId);
      if (!entry || !wallet) {
        this.#log.error(
          { sequence: sequenceOf(stored) },
          "a ledger entry can't be read; run `ladders audit`",
        );
        return { stored };
      }

      const { sequence: _sequence, time: _time, balanceCents: _balance, ...posting } = entry;
      const currency = assignCurrency(wallet, posting, isRealEra(entry));
      if (posting.kind === "PAYOUT") paidCurrencies.add(currency);
      if (posting.cents < 0) debited.set(posting.playerId, wallet.transferCents);

      const mayOverdraw = posting.kind === "WITHDRAWAL";
      const terms = allTerms.get(posting.campaignId ?? "") ?? { timeZone: "UTC" };
      const date = posting.campaignId && dayOf(terms, entry.time).date;
      return { stored, date, posting: { ...posting, currency, ...(mayOverdraw && { origin: "MIGRATION" }) } };
    });

    await moveEntries(this.#redis, step, moves, debited);
  }

  async #readWallets(playerIds: readonly string[]): Promise<Map<string, SplitWallet>> {
    if (playerIds.length === 0) return new Map();

    const keys = [
      currencyKeys(REAL_CURRENCY).balances,
      currencyKeys(PLAY_CURRENCY).balances,
      MIGRATION_KEYS.transfers,
    ];
    const [real, play, transfers] = await this.#redis.run((client) =>
      Promise.all(keys.map((key) => client.hmget(key, ...playerIds))),
    );

    return new Map(
      playerIds.map((playerId, index) => {
        const transferCents = Number(transfers?.[index]);
        const realCents = Number(real?.[index]) + transferCents;
        const playCents = Number(play?.[index]) - transferCents;
        return [playerId, { realCents, playCents, transferCents }];
      }),
    );
  }

  /** The currencies of the payouts that have been moved so far. */
  async #readPaidCurrencies(): Promise<Set<string>> {
    const totals = await this.#redis.run((client) => client.hkeys(KEYS.totals));
    return new Set(
      [REAL_CURRENCY, PLAY_CURRENCY].filter((currency) => totals.includes(`${currency} PAYOUT`)),
    );
  }

  /** Puts every hold on the list of checks, because format 2 didn't store whether its seat was taken. */
  async #listHoldChecks(): Promise<void> {
    for (const id of await this.#redis.run((client) => client.zrange(KEYS.campaigns, "0", "-1"))) {
      const gameIds = await this.#redis.run((client) => client.hkeys(campaignKeys(id).holds));
      const checks = gameIds.flatMap((gameId) => [0, `${id} ${gameId}`]);
      if (checks.length > 0)
        await this.#redis.run((client) => client.call("zadd", [KEYS.holdChecks, ...checks]));
    }
  }

  /** By the campaigns' ids. */
  async #readTerms(): Promise<AllTerms> {
    const allTerms = new Map<string, Terms>();

    for (const id of await this.#redis.run((client) => client.zrange(KEYS.campaigns, "0", "-1"))) {
      const json = await this.#redis.run((client) => client.hget(campaignKeys(id).campaign, "terms"));
      if (json) allTerms.set(id, JSON.parse(json));
    }
    return allTerms;
  }
}
