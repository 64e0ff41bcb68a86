// The one place where an entry is written, together with every figure and index that follows from it.
import { WITHOUT_NAME } from "./eraser.js";
import { currencyKeys, KEYS, type Posting, payoutsKey, walletKey } from "./stored-format.js";

/** No balance or total can exceed the sum of all movements, so bounding that keeps every number exact. */
export const MAX_TURNOVER_CENTS = Number.MAX_SAFE_INTEGER;

const SHARED_KEYS = [
  KEYS.entries,
  KEYS.receipts,
  KEYS.totals,
  KEYS.names,
  KEYS.payouts,
  KEYS.erased,
  KEYS.stepsBack,
];

/** They go after a script's own keys. */
export function bookKeys(postings: readonly Posting[]): string[] {
  const keysOf = ({ currency, playerId }: Posting) => {
    const { balances, wins, winnings } = currencyKeys(currency);
    return [balances, wins, winnings, walletKey(currency, playerId), payoutsKey(playerId)];
  };
  return [...SHARED_KEYS, ...postings.flatMap(keysOf)];
}

/** They go after a script's own arguments. */
export function bookArguments(postings: readonly Posting[]): (string | number)[] {
  return postings.flatMap((posting) => {
    const { kind, currency, playerId, cents } = posting;
    return [kind, currency, playerId, cents, kind === "PAYOUT" ? posting.name : "", JSON.stringify(posting)];
  });
}

/**
 * Lua that reads `bookKeys` and `bookArguments` into `postings`, and defines what enters them. It writes nothing itself.
 * `firstKey` and `firstArgument` are Lua for their places in KEYS and ARGV.
 */
export function books(firstKey: number | string, firstArgument: number | string): string {
  return `${WITHOUT_NAME}
local entries, receipts, totals, names, payouts, erased, stepsBack = unpack(KEYS, ${firstKey}, ${firstKey} + 6)

local postings, turnover = {}, 0
for at = ${firstArgument}, #ARGV, 6 do
  local kind, currency, player, cents, name, json = unpack(ARGV, at, at + 5)
  local firstKey = ${firstKey} + 7 + #postings * 5
  local balances, wins, winnings, wallet, playerPayouts = unpack(KEYS, firstKey, firstKey + 4)

  turnover = turnover + math.abs(cents)
  table.insert(postings, {
    kind = kind, currency = currency, player = player, cents = cents, name = name, json = json,
    balances = balances, wins = wins, winnings = winnings, wallet = wallet, payouts = playerPayouts,
  })
end

local function digits(number) return string.format('%.0f', number) end
local function total(name) return tonumber(redis.call('HGET', totals, name) or 0) end
local function entriesOn(receipt) return redis.call('XRANGE', entries, string.match(receipt, '(%d+) (%d+)')) end

local lastTime
local function noteTime(sequence, time)
  if not lastTime then
    local last = redis.call('XREVRANGE', entries, '+', '-', 'COUNT', 1)[1]
    lastTime = last and tonumber(last[2][2]) or 0
  end
  if time < lastTime then redis.call('ZADD', stepsBack, sequence, sequence) end
  lastTime = time
end

local function post(posting, sequence, time)
  noteTime(sequence, tonumber(time))

  local isPayout = posting.kind == 'PAYOUT'
  local isErased = isPayout and redis.call('SISMEMBER', erased, posting.player) == 1
  local json = isErased and withoutName(posting.json) or posting.json
  local balance = redis.call('HINCRBY', posting.balances, posting.player, posting.cents)

  redis.call('XADD', entries, sequence .. '-0', 'time', time, 'balance', digits(balance), 'posting', json)
  redis.call('HINCRBY', totals, posting.currency .. ' ' .. posting.kind, posting.cents)
  redis.call('ZADD', posting.wallet, sequence, sequence)
  if not isPayout then return end

  redis.call('HINCRBY', posting.wins, posting.player, 1)
  redis.call('ZADD', payouts, sequence, sequence)
  redis.call('ZADD', posting.payouts, sequence, sequence)
  if isErased then return end

  redis.call('HSET', names, posting.player, posting.name)
  redis.call('ZINCRBY', posting.winnings, posting.cents, posting.player)
end

-- Appends all the postings under one receipt, and returns that.
local function appendAll(receiptId, time)
  local count = redis.call('HINCRBY', totals, 'entries', #postings) - #postings
  for index, posting in ipairs(postings) do post(posting, digits(count + index), digits(time)) end

  local receipt = digits(count + 1) .. ' ' .. digits(count + #postings)
  redis.call('HINCRBY', totals, 'turnover', digits(turnover))
  redis.call('HSET', receipts, receiptId, receipt)
  return receipt
end
`;
}
