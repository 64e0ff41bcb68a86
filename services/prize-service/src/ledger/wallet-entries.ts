// A wallet's lines, from the indexes of its payouts and its adjustments.
import { luaScript, type RedisConnection } from "@ladders/service-kit";
import {
  adjustmentsKey,
  CHECK_FORMAT,
  type Entry,
  KEYS,
  parseEntry,
  payoutsKey,
  readEntries,
  readTogether,
  runScript,
  type StoredEntry,
} from "./stored-format.js";

const INDEX_PAGE_SIZE = 500;

/** Indexes the adjustments up to the sequence ARGV[1]. Each has its player's key and its sequence at the same place. */
const INDEX = luaScript(`${CHECK_FORMAT}
for index = 3, #KEYS do redis.call('ZADD', KEYS[index], ARGV[index - 1], ARGV[index - 1]) end
if tonumber(ARGV[1]) > tonumber(redis.call('GET', KEYS[2]) or 0) then redis.call('SET', KEYS[2], ARGV[1]) end
return {'INDEXED'}
`);

type Field = string | null;

/** Newest first. */
export async function readWalletEntries(
  redis: RedisConnection,
  playerId: string,
  beforeSequence: number | undefined,
  count: number,
): Promise<Entry[]> {
  const indexed = await completeIndex(redis);
  const newest = Math.min(indexed, (beforeSequence ?? Number.POSITIVE_INFINITY) - 1);

  const indexes = [payoutsKey(playerId), adjustmentsKey(playerId)];
  const found = await readTogether<string[][]>(
    redis,
    indexes.map((key) => ["zrevrangebyscore", key, newest, "-inf", "LIMIT", 0, count]),
  );
  const sequences = found.flat().map(Number);
  return readEntries(redis, sequences.sort((a, b) => b - a).slice(0, count));
}

/**
 * Release 1.0 doesn't index adjustments, so what it has appended is read here, once. Returns the sequence up to which
 * the index is complete. Callers who come together share the work, and one who is cut short loses none.
 */
async function completeIndex(redis: RedisConnection): Promise<number> {
  let goal = Number.POSITIVE_INFINITY;

  for (;;) {
    const [indexedField, entryCount] = await readTogether<[Field, Field]>(redis, [
      ["get", KEYS.adjustmentsIndexed],
      ["hget", KEYS.totals, "entries"],
    ]);
    const indexed = Number(indexedField);
    goal = Math.min(goal, Number(entryCount));
    if (indexed >= goal) return indexed;

    await indexRange(redis, indexed + 1, Math.min(indexed + INDEX_PAGE_SIZE, goal));
  }
}

async function indexRange(redis: RedisConnection, first: number, last: number): Promise<void> {
  const [stored] = await readTogether<[StoredEntry[]]>(redis, [["xrange", KEYS.entries, first, last]]);
  const adjustments = stored.map(parseEntry).filter(({ kind }) => kind !== "PAYOUT");

  await runScript(
    redis,
    INDEX,
    [KEYS.adjustmentsIndexed, ...adjustments.map(({ playerId }) => adjustmentsKey(playerId))],
    [last, ...adjustments.map(({ sequence }) => sequence)],
  );
}
