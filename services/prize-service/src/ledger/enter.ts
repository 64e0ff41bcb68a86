// Makes the entries that come one at a time: an operator's adjustments, and what is entered again after a restore.
import { formatMoney, labelMoney } from "@ladders/contracts";
import { invalidField, luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { RESTORE_SOLO_PRIZE, restorationKeys } from "../solo/restore-prize.js";
import { soloNumberOf } from "../solo/stored-game.js";
import { type Actor, AUDIT, type Change, runAudited } from "../staff/audit-log.js";
import { bookArguments, bookKeys, books, MAX_TURNOVER_CENTS } from "./books.js";
import { keepTrace } from "./entry-traces.js";
import {
  CHECK_FORMAT,
  campaignKeys,
  type Entry,
  KEYS,
  type Posting,
  parseEntry,
  READ_TIME,
  receiptIdOf,
  STAMP_FORMAT,
  type StoredEntry,
  WEBHOOK_KEYS,
  withNames,
} from "./stored-format.js";

// These entries may use only half of the ledger's largest turnover, so that there is always room to pay winners.
const ROOM_CENTS = Math.ceil(MAX_TURNOVER_CENTS / 2);

// A restored entry tells of money that has moved already, so it goes in even if it overdraws the wallet.
const ENTER = luaScript(`${CHECK_FORMAT}${AUDIT}${READ_TIME}${books(9, 8)}${RESTORE_SOLO_PRIZE}
local campaign, days, webhookCursor, reentered = unpack(KEYS, 2, 5)
local receiptId, gameId, campaignDate, time = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4]) or now
local isRestored, hasWebhook = ARGV[5] == '1', ARGV[6] == '1'
local posting, isPrize, inCampaign = postings[1], gameId ~= '', campaignDate ~= ''
local prize = gameId .. '\\n' .. posting.player

local receipt = redis.call('HGET', receipts, receiptId)
if receipt then return {'KNOWN', entriesOn(receipt)[1]} end

if isPrize then
  local settlement = redis.call('HGET', receipts, 'game:' .. gameId)
  if redis.call('SISMEMBER', reentered, prize) == 1 or (settlement and not isRestored) then return {'ALREADY_PAID'} end

  for _, entry in ipairs(settlement and entriesOn(settlement) or {}) do
    local isSameWinner = cjson.decode(entry[2][6]).playerId == posting.player
    if isSameWinner then return posting.kind == 'PAYOUT' and {'KNOWN', entry} or {'ALREADY_PAID'} end
  end
end

if posting.kind == 'WITHDRAWAL' and not isRestored then
  local balance = tonumber(redis.call('HGET', posting.balances, posting.player) or 0)
  if balance + posting.cents < 0 then return {'INSUFFICIENT_BALANCE', balance} end
end
if total('turnover') + turnover > ${ROOM_CENTS} then return {'FULL'} end

if inCampaign and isPrize then
  local figures = redis.call('HMGET', campaign, 'budget', 'paid', 'held')
  local needed = (figures[2] or 0) + (figures[3] or 0) + posting.worth
  if needed > tonumber(figures[1]) then return {'OVER_BUDGET', needed} end
end

${STAMP_FORMAT}
if hasWebhook then redis.call('SETNX', webhookCursor, digits(total('entries'))) end

local isNewGame = isPrize and redis.call('SADD', reentered, gameId, prize) == 2
if inCampaign and isPrize then
  redis.call('HINCRBY', campaign, 'paid', posting.worth)
  redis.call('HINCRBY', days, campaignDate .. ' paid', posting.worth)
  if isNewGame and redis.call('HEXISTS', receipts, 'game:' .. gameId) == 0 then
    redis.call('HINCRBY', campaign, 'games', 1)
    redis.call('HINCRBY', days, campaignDate .. ' games', 1)
  end
elseif inCampaign then
  redis.call('HINCRBY', campaign, posting.kind, posting.cents)
end

local entry = entriesOn(append(postings, receiptId, math.min(time, now)))[1]
if ARGV[7] ~= '' then restoreSoloPrize(posting, tonumber(ARGV[7]), entry, campaign, unpack(KEYS, 6, 8)) end

local balance = entry[2][4]
audit({before = {balanceCents = digits(balance - posting.cents)}, after = {balanceCents = balance, sequence = string.match(entry[1], '%d+')}})
return {'ENTERED', entry}
`);

/** When an entry is made. */
export interface Moment {
  /** The day of the posting's campaign. It is required if there is one. */
  readonly date?: string | undefined;
  /** Default: now. */
  readonly time?: number | undefined;
}

export type Entered =
  /** KNOWN means that the posting was entered before, and comes with that entry. */
  | { readonly outcome: "ENTERED" | "KNOWN"; readonly entry: Entry }
  /** The ledger has this prize under another receipt, such as a correction's. */
  | { readonly outcome: "ALREADY_PAID" }
  | { readonly outcome: "OVER_BUDGET"; readonly neededBudgetCents: number };

/** Records a posting, only once. One that names a game is a prize, and counts against its campaign's budget. */
export async function enter(
  redis: RedisConnection,
  posting: Posting,
  hasWebhook: boolean,
  { date = "", time }: Moment,
  actor: Actor | undefined,
): Promise<Entered> {
  const { campaign, days } = campaignKeys(posting.campaignId ?? "");
  const isRestored = posting.origin === "RESTORE";

  if (hasWebhook) keepTrace(redis, posting);
  const [outcome, detail] = await runAudited(
    redis,
    ENTER,
    [
      campaign,
      days,
      WEBHOOK_KEYS.cursor,
      KEYS.reentered,
      ...restorationKeys(posting),
      ...bookKeys([posting], () => date),
    ],
    [
      receiptIdOf(posting),
      posting.gameId ?? "",
      date,
      time ?? "",
      Number(isRestored),
      Number(hasWebhook),
      soloNumberOf(posting) ?? "",
      ...bookArguments([posting]),
    ],
    changeOf(posting, actor),
  );

  switch (outcome) {
    case "ENTERED":
    case "KNOWN": {
      const [entry] = (await withNames(redis, [parseEntry(detail as StoredEntry)])) as [Entry];
      return { outcome, entry };
    }
    case "ALREADY_PAID":
      return { outcome };
    case "OVER_BUDGET":
      return { outcome, neededBudgetCents: Number(detail) };
    case "INSUFFICIENT_BALANCE":
      throw insufficientBalance(posting, Number(detail));
    default:
      throw invalidField("cents", "would take the ledger past what it can count exactly");
  }
}

/** What the audit log keeps of a posting. It leaves out the note, which may hold a name and can be read in the entry. */
function changeOf(posting: Posting, actor: Actor | undefined): Change {
  const { origin, campaignId, playerId, gameId, kind, cents, currency } = posting;
  const action = origin === "RESTORE" ? "RestoreEntries" : "AdjustWallet";
  return { actor, action, campaignId, playerId, gameId, currency, after: { kind, cents } };
}

function insufficientBalance({ cents, currency }: Posting, balanceCents: number): RpcError {
  const balance = labelMoney(balanceCents, currency);
  const amount = formatMoney(-cents, currency);
  return new RpcError(
    "INSUFFICIENT_BALANCE",
    `the wallet holds ${balance}, so ${amount} can't be withdrawn`,
    {
      metadata: { balance_cents: String(balanceCents), currency },
    },
  );
}
