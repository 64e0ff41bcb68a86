import { formatCents } from "@ladders/rules";
import { invalidField, luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { keepTrace } from "./entry-traces.js";
import { WITHOUT_NAME } from "./eraser.js";
import { GAME_HOLDS, holdKeys } from "./holds.js";
import {
  adjustmentsKey,
  CHECK_FORMAT,
  type Entry,
  KEYS,
  type Posting,
  parseEntry,
  payoutsKey,
  READ_TIME,
  receiptIdOf,
  runScript,
  type StoredEntry,
  WEBHOOK_KEYS,
} from "./stored-format.js";

// No balance or total can exceed the sum of all movements, so bounding that keeps every number exact.
// Adjustments get half the room, so that they can never leave a winner unpayable.
const MAX_TURNOVER_CENTS = Number.MAX_SAFE_INTEGER;
const MAX_TURNOVER_FOR_ADJUSTMENTS_CENTS = 2 ** 52;

const SHARED_KEYS = [
  KEYS.entries,
  KEYS.receipts,
  KEYS.totals,
  KEYS.balances,
  KEYS.wins,
  KEYS.names,
  KEYS.winnings,
  KEYS.payouts,
  KEYS.erased,
  KEYS.adjustmentsIndexed,
  WEBHOOK_KEYS.cursor,
  KEYS.reentered,
];

// Redis keeps the writes made before a script's error, so every check comes before the first write.
const APPEND = luaScript(`${CHECK_FORMAT}${GAME_HOLDS}${READ_TIME}${WITHOUT_NAME}
local entries, receipts, totals, balances, wins, names, winnings, payouts = unpack(KEYS, 8, 15)
local erased, adjustmentsIndexed, webhookCursor, reentered = unpack(KEYS, 16, 19)
local playerIndexes = {unpack(KEYS, 20)}
local receiptId, kind, maxTurnover, campaignDate, entrants, hasWebhook = unpack(ARGV, 2, 7)
local inCampaign = campaignDate ~= ''

local receipt = redis.call('HGET', receipts, receiptId)
if receipt then return {'KNOWN', redis.call('XRANGE', entries, string.match(receipt, '(%d+) (%d+)'))} end

local postings, turnover = {}, 0
for index = 1, #playerIndexes do
  local player, cents, name, json = unpack(ARGV, index * 4 + 4, index * 4 + 7)
  local before = tonumber(redis.call('HGET', balances, player) or 0)
  if kind == 'WITHDRAWAL' and before + cents < 0 then return {'INSUFFICIENT_BALANCE', before} end

  turnover = turnover + math.abs(cents)
  postings[index] = {player = player, cents = cents, name = name, json = json, balance = before + cents}
end
if (redis.call('HGET', totals, 'turnover') or 0) + turnover > tonumber(maxTurnover) then return {'FULL'} end

local isReentry = kind == 'CORRECTION' and gameId ~= ''
local prize = gameId .. '\\n' .. postings[1].player
if kind == 'PAYOUT' and redis.call('SISMEMBER', reentered, gameId) == 1 then return {'ALREADY_PAID'} end
if isReentry and redis.call('HEXISTS', receipts, 'game:' .. gameId) + redis.call('SISMEMBER', reentered, prize) > 0 then
  return {'ALREADY_PAID'}
end
if inCampaign and turnover > availableToGame() then return {'OVER_BUDGET'} end

local function digits(number) return string.format('%.0f', number) end
local count = tonumber(redis.call('HGET', totals, 'entries') or 0)
local first, last = digits(count + 1), digits(count + #postings)

for index, posting in ipairs(postings) do
  local sequence, balance = digits(count + index), digits(posting.balance)
  local isErased = kind == 'PAYOUT' and redis.call('SISMEMBER', erased, posting.player) == 1
  local json = isErased and withoutName(posting.json) or posting.json

  redis.call('XADD', entries, sequence .. '-0', 'time', digits(now), 'balance', balance, 'posting', json)
  redis.call('HSET', balances, posting.player, balance)
  redis.call('HINCRBY', totals, kind, posting.cents)
  redis.call('ZADD', playerIndexes[index], sequence, sequence)

  if kind == 'PAYOUT' then
    redis.call('HINCRBY', wins, posting.player, 1)
    redis.call('ZADD', payouts, sequence, sequence)
    if not isErased then
      redis.call('HSET', names, posting.player, posting.name)
      redis.call('ZINCRBY', winnings, posting.cents, posting.player)
    end
  end
end
redis.call('HSET', totals, 'entries', last)
redis.call('HINCRBY', totals, 'turnover', digits(turnover))
redis.call('HSET', receipts, receiptId, first .. ' ' .. last)
redis.call('SETNX', KEYS[1], 1)
if isReentry then
  redis.call('SADD', reentered, gameId, prize)
  redis.call('SET', KEYS[1], 2)
end
if tonumber(redis.call('GET', adjustmentsIndexed) or 0) == count then redis.call('SET', adjustmentsIndexed, last) end

-- A call may come before the webhook's sender has first reached Redis.
if hasWebhook == '1' then redis.call('SETNX', webhookCursor, digits(count)) end

if inCampaign then
  closeHolds(setOf(entrants), campaignDate)
  redis.call('HINCRBY', campaign, 'paid', digits(turnover))
  redis.call('HINCRBY', days, campaignDate .. ' paid', digits(turnover))
  redis.call('HINCRBY', totals, 'campaignPayouts', digits(turnover))
end

return {'APPENDED', redis.call('XRANGE', entries, first, last)}
`);

/** The campaign that pays for a game. */
export interface CampaignCharge {
  readonly campaignId: string;
  /** The campaign's day. */
  readonly date: string;
  /** Everybody who had a seat. */
  readonly playerIds: readonly string[];
}

interface Receipt<Kind extends Posting> {
  /** False if the game or request id was in the ledger already. The entries are then those stored at first. */
  readonly appended: boolean;
  readonly entries: readonly Entry<Kind>[];
}

/** Records one adjustment, or one game's payouts to different players: all or none, and only once. */
export async function append<Kind extends Posting>(
  redis: RedisConnection,
  postings: readonly Kind[],
  hasWebhook: boolean,
  charge?: CampaignCharge,
): Promise<Receipt<Kind>> {
  const [first] = postings;
  if (!first) throw new Error("there is nothing to append");

  const { campaignId = "", date = "", playerIds = [] } = charge ?? {};
  const gameId = first.gameId ?? "";
  const indexKey = first.kind === "PAYOUT" ? payoutsKey : adjustmentsKey;
  const playerKeys = postings.map(({ playerId }) => indexKey(playerId));
  const maxTurnover = first.kind === "PAYOUT" ? MAX_TURNOVER_CENTS : MAX_TURNOVER_FOR_ADJUSTMENTS_CENTS;

  if (hasWebhook) keepTrace(redis, first);
  const [outcome, detail] = await runScript(
    redis,
    APPEND,
    [...holdKeys(campaignId, gameId), ...SHARED_KEYS, ...playerKeys],
    [
      gameId,
      receiptIdOf(first),
      first.kind,
      maxTurnover,
      date,
      JSON.stringify(playerIds),
      Number(hasWebhook),
      ...postings.flatMap(argumentsOf),
    ],
  );

  switch (outcome) {
    case "ALREADY_PAID":
      throw new RpcError("SETTLEMENT_CONFLICT", `the ledger has the prize of game ${gameId} already`, {
        metadata: { game_id: gameId },
      });
    case "OVER_BUDGET":
      throw new RpcError(
        "SETTLEMENT_CONFLICT",
        `campaign ${campaignId} neither holds nor has left what game ${gameId} pays`,
        {
          metadata: { game_id: gameId, campaign_id: campaignId },
        },
      );
    case "INSUFFICIENT_BALANCE":
      throw new RpcError(
        "INSUFFICIENT_BALANCE",
        `the wallet holds ${formatCents(Number(detail))}, so ${formatCents(-first.cents)} can't be withdrawn`,
        { metadata: { balance_cents: String(detail) } },
      );
    case "FULL":
      throw invalidField("cents", "would take the ledger past what it can count exactly");
    default:
      return {
        appended: outcome === "APPENDED",
        entries: (detail as StoredEntry[]).map(parseEntry<Kind>),
      };
  }
}

function argumentsOf(posting: Posting): (string | number)[] {
  const name = posting.kind === "PAYOUT" ? posting.name : "";
  return [posting.playerId, posting.cents, name, JSON.stringify(posting)];
}
