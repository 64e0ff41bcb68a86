// The one place where an entry is written, together with every figure and index that follows from it.
import { mondayOf } from "../campaigns/calendar.js";
import {
  campaignKeys,
  currencyKeys,
  KEYS,
  type Posting,
  payoutsKey,
  standingKeys,
  walletKey,
  worthOf,
} from "./stored-format.js";

/**
 * The turnover is the sum of all entries, ignoring their signs. No balance or total can be larger, so this limit keeps
 * them all exact.
 */
export const MAX_TURNOVER_CENTS = Number.MAX_SAFE_INTEGER;

const SHARED_KEYS = [
  KEYS.entries,
  KEYS.receipts,
  KEYS.totals,
  KEYS.names,
  KEYS.payouts,
  KEYS.erased,
  KEYS.stepsBack,
  KEYS.formerNames,
];

/** The keys that `books` needs, to be passed after a script's own. `dateOf` gives the campaign's day for a posting. */
export function bookKeys(postings: readonly Posting[], dateOf: (posting: Posting) => string): string[] {
  const keysOf = (posting: Posting) => {
    const { currency, playerId, campaignId = "" } = posting;
    const { balances, wins, winnings } = currencyKeys(currency);
    const ownKeys = [balances, walletKey(currency, playerId), payoutsKey(playerId), wins, winnings];
    if (!isCampaignPrize(posting)) return ownKeys;

    const date = dateOf(posting);
    const standings = ["all", date, `week:${mondayOf(date)}`].map((period) =>
      standingKeys(campaignId, period),
    );
    return [
      ...ownKeys,
      ...standings.flatMap(({ wins, winnings }) => [wins, winnings]),
      campaignKeys(campaignId).prizes,
    ];
  };
  return [...SHARED_KEYS, ...postings.flatMap(keysOf)];
}

/** The arguments that `books` needs, to be passed after a script's own. */
export function bookArguments(postings: readonly Posting[]): (string | number)[] {
  return postings.flatMap((posting) => {
    const { kind, currency, playerId, cents } = posting;
    const name = kind === "PAYOUT" ? posting.name : "";
    const inCampaign = Number(isCampaignPrize(posting));
    return [
      kind,
      currency,
      playerId,
      cents,
      worthOf(posting),
      name,
      inCampaign,
      JSON.stringify({ ...posting, name: undefined }),
    ];
  });
}

function isCampaignPrize({ campaignId, gameId }: Posting): boolean {
  return Boolean(campaignId && gameId);
}

/**
 * Lua that reads `bookKeys` and `bookArguments` into `postings`, and defines `append`, which enters them. Nothing is
 * written until the script calls that. `firstKey` and `firstArgument` are Lua expressions for where those begin in KEYS
 * and ARGV.
 */
export function books(firstKey: number | string, firstArgument: number | string): string {
  return `
local entries, receipts, totals, names, payouts, erased, stepsBack, formerNames = unpack(KEYS, ${firstKey}, ${firstKey} + 7)

local postings, turnover, nextKey = {}, 0, ${firstKey} + 8
for at = ${firstArgument}, #ARGV, 8 do
  local kind, currency, player, cents, worth, name, inCampaign, json = unpack(ARGV, at, at + 7)
  local posting = {kind = kind, currency = currency, player = player, cents = cents, worth = worth, name = name, json = json}
  posting.balances, posting.wallet, posting.payouts = unpack(KEYS, nextKey, nextKey + 2)

  -- Each of the standings has two keys: the wins and the winnings.
  local lastKey = nextKey + (inCampaign == '1' and 10 or 4)
  posting.standings = {unpack(KEYS, nextKey + 3, lastKey)}
  if inCampaign == '1' then posting.campaignPrizes, lastKey = KEYS[lastKey + 1], lastKey + 1 end

  nextKey = lastKey + 1
  turnover = turnover + math.abs(cents)
  table.insert(postings, posting)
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

local function noteName(player, name, sequence)
  local last = redis.call('HGET', names, player)
  if last == name then return end

  redis.call('HSET', names, player, name)
  if not last then return end
  redis.call('HSET', formerNames, player, (redis.call('HGET', formerNames, player) or '') .. sequence .. ' ' .. last .. '\\n')
end

local function post(posting, sequence, time)
  noteTime(sequence, tonumber(time))

  local isPayout = posting.kind == 'PAYOUT'
  local isErased = isPayout and redis.call('SISMEMBER', erased, posting.player) == 1
  local balance = redis.call('HINCRBY', posting.balances, posting.player, posting.cents)

  redis.call('XADD', entries, sequence .. '-0', 'time', time, 'balance', digits(balance), 'posting', posting.json)
  redis.call('HINCRBY', totals, posting.currency .. ' ' .. posting.kind, posting.cents)
  redis.call('ZADD', posting.wallet, sequence, sequence)
  if posting.campaignPrizes then redis.call('ZADD', posting.campaignPrizes, sequence, sequence) end
  if not isPayout then return end

  redis.call('ZADD', payouts, sequence, sequence)
  redis.call('ZADD', posting.payouts, sequence, sequence)
  if isErased then posting.isErased = true else noteName(posting.player, posting.name, sequence) end

  for at = 1, #posting.standings, 2 do
    redis.call('HINCRBY', posting.standings[at], posting.player, 1)
    if not isErased then redis.call('ZINCRBY', posting.standings[at + 1], posting.worth, posting.player) end
  end
end

-- Appends some postings under one receipt, and returns that.
local function append(some, receiptId, time)
  local count = redis.call('HINCRBY', totals, 'entries', #some) - #some
  for index, posting in ipairs(some) do
    post(posting, digits(count + index), digits(time))
    redis.call('HINCRBY', totals, 'turnover', digits(math.abs(posting.cents)))
  end

  local receipt = digits(count + 1) .. ' ' .. digits(count + #some)
  redis.call('HSET', receipts, receiptId, receipt)
  return receipt
end
`;
}
