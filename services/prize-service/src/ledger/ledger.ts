import { isDeepStrictEqual } from "node:util";
import { ERASED_NAME, type PrizeTable, prizeFor } from "@ladders/rules";
import { type RedisConnection, RpcError } from "@ladders/service-kit";
import { Counter } from "prom-client";
import { append, type CampaignCharge } from "./append.js";
import { Audit } from "./audit.js";
import {
  type AdjustmentPosting,
  type Entry,
  KEYS,
  type PayoutPosting,
  payoutsKey,
  type RedisCommand,
  readEntries,
  readTogether,
} from "./stored-format.js";
import { readTimeRange, type TimeRange } from "./time-range.js";
import { readWalletEntries } from "./wallet-entries.js";

type Payout = Entry<PayoutPosting>;

type Field = string | null;

type Winner = Pick<PayoutPosting, "playerId" | "name" | "moves">;

interface Settlement {
  readonly gameId: string;
  readonly shortestMoves: number;
  readonly winners: readonly Winner[];
  /** The game's own copy. */
  readonly prizeTable?: PrizeTable | undefined;
}

interface Standing {
  /** Equal totals share one. */
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
  readonly totalCents: number;
  readonly wins: number;
}

// Not the operator: one may retry what another began.
const ADJUSTMENT_FIELDS = ["playerId", "kind", "cents", "note", "gameId"] as const;

const paidCents = new Counter({
  name: "ladders_paid_cents_total",
  help: "Prize money that this process has paid, in cents",
});

/** The entries, which only grow, and the wallets and the leaderboard that follow from them. */
export class Ledger {
  readonly #redis: RedisConnection;
  readonly #hasWebhook: boolean;

  constructor(redis: RedisConnection, { hasWebhook }: { hasWebhook: boolean }) {
    this.#redis = redis;
    this.#hasWebhook = hasWebhook;
  }

  /** Pays a game's winners, or returns what they were paid before. */
  async settle(
    settlement: Settlement,
    defaultTable: PrizeTable,
    charge?: CampaignCharge,
  ): Promise<readonly Payout[]> {
    const { gameId, shortestMoves, winners, prizeTable = defaultTable } = settlement;
    const postings = winners.map(({ playerId, name, moves }): PayoutPosting => {
      const { totalCents, winnerCents, bumperCents } = prizeFor(prizeTable, moves, shortestMoves);
      return {
        kind: "PAYOUT",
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

    const { appended, entries } = await append(this.#redis, postings, this.#hasWebhook, charge);
    if (appended) {
      for (const { cents } of entries) paidCents.inc(cents);
    } else if (!hasSameFacts(settlement, entries) || entries[0]?.campaignId !== charge?.campaignId) {
      throw new RpcError(
        "SETTLEMENT_CONFLICT",
        `game ${gameId} was settled with other winners, moves or prizes; the first settlement stands`,
        { metadata: { game_id: gameId } },
      );
    }
    return entries;
  }

  /** Records a withdrawal or a correction, or returns the entry that the same request made before. */
  async adjust(posting: AdjustmentPosting): Promise<Entry> {
    const { entries } = await append(this.#redis, [posting], this.#hasWebhook);

    const [entry] = entries;
    if (entry && ADJUSTMENT_FIELDS.every((field) => entry[field] === posting[field])) return entry;

    throw new RpcError(
      "REQUEST_ID_REUSED",
      `request_id ${posting.requestId} belongs to another adjustment; give this one a new id`,
    );
  }

  async wallet(playerId: string): Promise<{ balanceCents: number; wins: number }> {
    const [balance, wins] = await this.#read<[Field, Field]>([
      ["hget", KEYS.balances, playerId],
      ["hget", KEYS.wins, playerId],
    ]);
    return { balanceCents: Number(balance), wins: Number(wins) };
  }

  async paidOutsideCampaignsCents(): Promise<number> {
    const [[paid, inCampaigns]] = await this.#read<[Field[]]>([
      ["hmget", KEYS.totals, "PAYOUT", "campaignPayouts"],
    ]);
    return Number(paid) - Number(inCampaigns);
  }

  /** Oldest first. */
  entries(range: TimeRange, afterSequence: number, count: number): Promise<Entry[]> {
    return readTimeRange(this.#redis, range, afterSequence, count);
  }

  /** Newest first. */
  walletEntries(playerId: string, beforeSequence: number | undefined, count: number): Promise<Entry[]> {
    return readWalletEntries(this.#redis, playerId, beforeSequence, count);
  }

  /** Newest first: one player's, or everybody's. */
  async payouts(
    playerId: string | undefined,
    beforeSequence: number | undefined,
    count: number,
  ): Promise<Payout[]> {
    const index = playerId === undefined ? KEYS.payouts : payoutsKey(playerId);
    const newest = beforeSequence === undefined ? "+inf" : `(${beforeSequence}`;
    const [sequences] = await this.#read<[string[]]>([
      ["zrevrangebyscore", index, newest, "-inf", "LIMIT", 0, count],
    ]);
    return readEntries(this.#redis, sequences);
  }

  /** Best first. */
  async standings(skip: number, count: number): Promise<Standing[]> {
    const [playerIds] = await this.#read<[string[]]>([["zrevrange", KEYS.winnings, skip, skip + count - 1]]);
    if (playerIds.length === 0) return [];

    const [names, winnings, wins] = await this.#read<[Field[], Field[], Field[]]>([
      ["hmget", KEYS.names, ...playerIds],
      ["zmscore", KEYS.winnings, ...playerIds],
      ["hmget", KEYS.wins, ...playerIds],
    ]);
    // Somebody has been erased between the two reads.
    if (winnings.includes(null)) return this.standings(skip, count);

    const standings = playerIds.map((playerId, index) => ({
      playerId,
      name: names[index] ?? "",
      totalCents: Number(winnings[index]),
      wins: Number(wins[index]),
    }));

    // Somebody may have won between the two reads.
    standings.sort((a, b) => b.totalCents - a.totalCents);

    // The first total may have its equals on earlier pages.
    const topCents = standings[0]?.totalCents;
    const [above] = await this.#read<[number]>([["zcount", KEYS.winnings, `(${topCents}`, "+inf"]]);

    return standings.map((standing) => {
      const firstEqual = standings.findIndex(({ totalCents }) => totalCents === standing.totalCents);
      return { ...standing, rank: 1 + (firstEqual === 0 ? Math.min(above, skip) : skip + firstEqual) };
    });
  }

  /** Recomputes the books from the entries, while money goes on moving. */
  audit(isCancelled: () => boolean) {
    return new Audit(this.#redis, isCancelled).run();
  }

  /** Fails unless the ledger can be read and written. */
  async check(): Promise<void> {
    await Promise.all([this.#read([]), this.#redis.checkWritable(KEYS.format)]);
  }

  #read<Replies extends unknown[]>(commands: readonly RedisCommand[]): Promise<Replies> {
    return readTogether(this.#redis, commands);
  }
}

/** A retry that gives no table agrees with any, since the current table may have changed in between. */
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

/** The game and the ledger lose a name at different times. */
function isSameWinner(one: Winner, other: Winner): boolean {
  const namesAgree = one.name === other.name || [one.name, other.name].includes(ERASED_NAME);
  return one.playerId === other.playerId && one.moves === other.moves && namesAgree;
}
