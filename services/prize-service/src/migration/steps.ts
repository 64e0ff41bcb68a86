// The writes of the migration. Each is one script, which runs only if no other replica has taken that step first.
import { keyPart, luaScript, type RedisConnection } from "@ladders/service-kit";
import { bookArguments, bookKeys, books } from "../ledger/books.js";
import {
  type AdjustmentPosting,
  FORMAT,
  KEYS,
  MIGRATING,
  type Posting,
  PREFIX,
  READ_TIME,
  receiptIdOf,
  type StoredEntry,
  sequenceOf,
  WEBHOOK_KEYS,
} from "../ledger/stored-format.js";
import { REAL_CURRENCY } from "./currency-split.js";

/** These exist only while the migration is under way. */
export const MIGRATION_KEYS = {
  /** String: how many steps have been taken. */
  step: `${PREFIX}migration:step`,
  /** Stream: the old entries that have yet to be moved. */
  entries: `${PREFIX}migration:entries`,
  /** Hash: the id of each player who may need a closing transfer, to their `transferCents` so far. */
  transfers: `${PREFIX}migration:transfers`,
} as const;

/** The figures of formats 1 and 2. They are counted again from the entries, and so are the totals and the names. */
const OLD_KEYS = ["balances", "wins", "winnings", "adjustments-indexed"].map((name) => PREFIX + name);

/** The keys of an unfinished erasure in format 2. We can drop them, because moving an entry takes its name out anyway. */
const ERASURE_KEYS = ["copy", "under-way", "waiting"].map((name) => `${PREFIX}erasure:${name}`);

const STEP_KEYS = [KEYS.format, MIGRATION_KEYS.step, MIGRATION_KEYS.entries, MIGRATION_KEYS.transfers];

const BEGIN = luaScript(`
local format, step, oldEntries, _, entries, campaigns, firstCurrency, webhookCursor, webhookStart = unpack(KEYS, 1, 9)
if tonumber(redis.call('GET', format) or ${FORMAT}) >= ${MIGRATING} then return end

redis.call('SET', format, '${MIGRATING}')
redis.call('SET', step, 0)
if redis.call('EXISTS', entries) == 1 then redis.call('RENAME', entries, oldEntries) end
if redis.call('EXISTS', campaigns) == 1 then redis.call('SET', firstCurrency, '${REAL_CURRENCY}') end

local collected = redis.call('GET', webhookCursor)
if collected then redis.call('HSET', webhookStart, 'sequence', collected, 'upgraded', 1) end
redis.call('UNLINK', unpack(KEYS, 10))
`);

const TAKE_STEP = `
local format, step, oldEntries, transfers = unpack(KEYS, 1, 4)
if redis.call('GET', step) ~= ARGV[1] then return end
redis.call('INCR', step)
`;

// Entries are moved and not copied, so Redis needs no room for them twice.
const MOVE = luaScript(`${TAKE_STEP}
local oldIndexCount = tonumber(ARGV[2])
${books("5 + oldIndexCount", 5)}
local places, walletTransfers = cjson.decode(ARGV[3]), cjson.decode(ARGV[4])

local posted = 0
for _, place in ipairs(places) do
  if place.damaged then
    redis.call('XADD', entries, place.sequence .. '-0', unpack(place.damaged))
  else
    posted = posted + 1
    post(postings[posted], place.sequence, place.time)
  end
end

local last = places[#places].sequence
redis.call('HSET', totals, 'entries', last)
redis.call('HINCRBY', totals, 'turnover', digits(turnover))
redis.call('XTRIM', oldEntries, 'MINID', digits(last + 1))

for _, transfer in ipairs(walletTransfers) do redis.call('HSET', transfers, transfer[1], transfer[2]) end
for index = 5, 4 + oldIndexCount do redis.call('UNLINK', KEYS[index]) end
`);

const TRANSFER = luaScript(`${TAKE_STEP}${READ_TIME}${books(5, 4)}
for index, receiptId in ipairs(cjson.decode(ARGV[3])) do
  local sequence = digits(redis.call('HINCRBY', totals, 'entries', 1))
  post(postings[index], sequence, digits(now))
  redis.call('HSET', receipts, receiptId, sequence .. ' ' .. sequence)
end

redis.call('HINCRBY', totals, 'turnover', digits(turnover))
redis.call('HDEL', transfers, unpack(cjson.decode(ARGV[2])))
`);

const FINISH = luaScript(`${TAKE_STEP}
redis.call('UNLINK', step, oldEntries)
redis.call('SET', format, ${FORMAT})
`);

/** From here until `finish`, replicas of every release refuse the ledger. */
export async function begin(redis: RedisConnection): Promise<void> {
  const dropped = [...OLD_KEYS, KEYS.totals, KEYS.names, ...ERASURE_KEYS];
  await redis.evaluate(
    BEGIN,
    [
      ...STEP_KEYS,
      KEYS.entries,
      KEYS.campaigns,
      KEYS.firstCurrency,
      WEBHOOK_KEYS.cursor,
      WEBHOOK_KEYS.start,
      ...dropped,
    ],
    [],
  );
}

export interface Move {
  readonly stored: StoredEntry;
  /**
   * The posting in the new format. An entry that can't be read has none, and is moved as it is, for the audit to
   * report.
   */
  readonly posting?: Posting;
  /** Its campaign's day, if it names one. */
  readonly date?: string | undefined;
}

export async function moveEntries(
  redis: RedisConnection,
  step: string,
  moves: readonly Move[],
  transferCentsByPlayer: ReadonlyMap<string, number>,
): Promise<void> {
  const postings = moves.flatMap(({ posting }) => posting ?? []);
  const dates = new Map(moves.map(({ posting, date }) => [posting, date]));
  const oldIndexes = postings
    .filter(({ kind }) => kind !== "PAYOUT")
    .map(({ playerId }) => `${PREFIX}adjustments:${keyPart(playerId)}`);

  // As text, since cjson keeps only 14 digits.
  const transfers = [...transferCentsByPlayer].map(([playerId, cents]) => [playerId, String(cents)]);
  const places = moves.map(({ stored, posting }) => {
    const [, fields] = stored;
    return { sequence: String(sequenceOf(stored)), ...(posting ? { time: fields[1] } : { damaged: fields }) };
  });

  await redis.evaluate(
    MOVE,
    [...STEP_KEYS, ...oldIndexes, ...bookKeys(postings, (posting) => dates.get(posting) ?? "")],
    [step, oldIndexes.length, JSON.stringify(places), JSON.stringify(transfers), ...bookArguments(postings)],
  );
}

export async function closeWallets(
  redis: RedisConnection,
  step: string,
  playerIds: readonly string[],
  postings: readonly AdjustmentPosting[],
): Promise<void> {
  await redis.evaluate(
    TRANSFER,
    [...STEP_KEYS, ...bookKeys(postings, () => "")],
    [step, JSON.stringify(playerIds), JSON.stringify(postings.map(receiptIdOf)), ...bookArguments(postings)],
  );
}

export async function finish(redis: RedisConnection, step: string): Promise<void> {
  await redis.evaluate(FINISH, STEP_KEYS, [step]);
}
