import type { RedisLink } from "@ladders/service-kit";
import { type Entry, type PayoutPosting, parseEntry, type StoredEntry } from "./entry.js";
import { KEYS, payoutsKey } from "./layout.js";
import { readTogether } from "./read-together.js";

type Field = string | null;

export interface Standing {
  readonly playerId: string;
  readonly name: string;
  readonly totalCents: number;
  readonly wins: number;
}

export async function readWallet(
  redis: RedisLink,
  playerId: string,
): Promise<{ balanceCents: number; wins: number }> {
  const [balance, wins] = await readTogether<[Field, Field]>(redis, [
    ["hget", KEYS.balances, playerId],
    ["hget", KEYS.wins, playerId],
  ]);
  return { balanceCents: Number(balance), wins: Number(wins) };
}

export async function readPaidCents(redis: RedisLink): Promise<number> {
  const [paid] = await readTogether<[Field]>(redis, [["hget", KEYS.totals, "PAYOUT"]]);
  return Number(paid);
}

/** Oldest first. */
export async function readEntries(redis: RedisLink, afterSequence: number, count: number): Promise<Entry[]> {
  const [stored] = await readTogether<[StoredEntry[]]>(redis, [
    ["xrange", KEYS.entries, afterSequence + 1, "+", "COUNT", count],
  ]);
  return stored.map(parseEntry);
}

/** Newest first: one player's, or everybody's. */
export async function readPayouts(
  redis: RedisLink,
  playerId: string | undefined,
  beforeSequence: number | undefined,
  count: number,
): Promise<Entry<PayoutPosting>[]> {
  const index = playerId === undefined ? KEYS.payouts : payoutsKey(playerId);
  const newest = beforeSequence === undefined ? "+inf" : `(${beforeSequence}`;
  const [sequences] = await readTogether<[string[]]>(redis, [
    ["zrevrangebyscore", index, newest, "-inf", "LIMIT", 0, count],
  ]);

  const stored = await readTogether<StoredEntry[][]>(
    redis,
    sequences.map((sequence) => ["xrange", KEYS.entries, sequence, sequence]),
  );
  return stored.flat().map(parseEntry<PayoutPosting>);
}

/** Best first. */
export async function readStandings(redis: RedisLink, skip: number, count: number): Promise<Standing[]> {
  const [playerIds] = await readTogether<[string[]]>(redis, [
    ["zrevrange", KEYS.winnings, skip, skip + count - 1],
  ]);
  if (playerIds.length === 0) return [];

  const [names, winnings, wins] = await readTogether<[Field[], Field[], Field[]]>(redis, [
    ["hmget", KEYS.names, ...playerIds],
    ["zmscore", KEYS.winnings, ...playerIds],
    ["hmget", KEYS.wins, ...playerIds],
  ]);
  const standings = playerIds.map((playerId, index) => ({
    playerId,
    name: names[index] ?? "",
    totalCents: Number(winnings[index]),
    wins: Number(wins[index]),
  }));

  // Somebody may have won between the two reads.
  return standings.sort((a, b) => b.totalCents - a.totalCents);
}
