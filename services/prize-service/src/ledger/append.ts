// Pays a game's winners.
import { ERASED_NAME } from "@ladders/rules";
import { invalidField, luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { bookArguments, bookKeys, books, MAX_TURNOVER_CENTS } from "./books.js";
import { keepTrace } from "./entry-traces.js";
import { GAME_HOLDS, holdKeys } from "./holds.js";
import {
  CHECK_FORMAT,
  type Entry,
  KEYS,
  type PayoutPosting,
  parseEntry,
  READ_TIME,
  receiptIdOf,
  runScript,
  STAMP_FORMAT,
  type StoredEntry,
  WEBHOOK_KEYS,
  withNames,
} from "./stored-format.js";

// Redis keeps the writes made before a script's error, so every check comes before the first write.
const APPEND = luaScript(`${CHECK_FORMAT}${GAME_HOLDS}${READ_TIME}${books(14, 7)}
local webhookCursor, reentered = unpack(KEYS, 12, 13)
local receiptId, campaignDate, entrants, hasWebhook = unpack(ARGV, 3, 6)
local inCampaign = campaignDate ~= ''

local receipt = redis.call('HGET', receipts, receiptId)
if receipt then return {'KNOWN', entriesOn(receipt)} end

if redis.call('SISMEMBER', reentered, gameId) == 1 then return {'REENTERED', {}} end
if total('turnover') + turnover > ${MAX_TURNOVER_CENTS} then return {'FULL'} end
if inCampaign and turnover > availableToGame() then return {'OVER_BUDGET'} end

${STAMP_FORMAT}
-- Start the webhook's cursor here if its sender hasn't reached Redis yet, so that these entries are sent too.
if hasWebhook == '1' then redis.call('SETNX', webhookCursor, digits(total('entries'))) end

if inCampaign then
  closeHolds(setOf(entrants), campaignDate)
  redis.call('HINCRBY', campaign, 'paid', digits(turnover))
  redis.call('HINCRBY', days, campaignDate .. ' paid', digits(turnover))
end

local appended, erasures = entriesOn(append(postings, receiptId, now)), {}
for index, posting in ipairs(postings) do erasures[index] = posting.isErased and 1 or 0 end
return {'APPENDED', {appended, erasures}}
`);

/** The campaign that pays for a game. */
export interface CampaignCharge {
  readonly campaignId: string;
  readonly currency: string;
  /** The campaign's day. */
  readonly date: string;
  /** Everybody who had a seat. */
  readonly playerIds: readonly string[];
}

interface Receipt {
  /**
   * KNOWN means that the game was paid before, and comes with those entries. REENTERED means that its prizes were
   * entered one by one after a restore, and comes with none.
   */
  readonly outcome: "APPENDED" | "KNOWN" | "REENTERED";
  readonly entries: readonly Entry<PayoutPosting>[];
}

/** Records one game's payouts to different players: all or none, and only once. */
export async function append(
  redis: RedisConnection,
  postings: readonly PayoutPosting[],
  hasWebhook: boolean,
  charge?: CampaignCharge,
): Promise<Receipt> {
  const [first] = postings;
  if (!first) throw new Error("there is nothing to append");

  const { campaignId = "", date = "", playerIds = [] } = charge ?? {};
  const { gameId } = first;

  if (hasWebhook) keepTrace(redis, first);
  const [outcome, detail] = await runScript(
    redis,
    APPEND,
    [...holdKeys(campaignId), WEBHOOK_KEYS.cursor, KEYS.reentered, ...bookKeys(postings, () => date)],
    [
      gameId,
      campaignId,
      receiptIdOf(first),
      date,
      JSON.stringify(playerIds),
      Number(hasWebhook),
      ...bookArguments(postings),
    ],
  );

  if (outcome === "FULL") throw invalidField("cents", "would take the ledger past what it can count exactly");
  if (outcome === "OVER_BUDGET") throw overBudget(campaignId, gameId);

  if (outcome !== "APPENDED") {
    const entries = await withNames(redis, (detail as StoredEntry[]).map(parseEntry<PayoutPosting>));
    return { outcome: outcome as Receipt["outcome"], entries };
  }

  // Stored entries have no names. Taking them from the postings saves a second call to Redis.
  const [stored, erasures] = detail as [StoredEntry[], number[]];
  const entries = postings.map(({ name }, index) => ({
    ...parseEntry<PayoutPosting>(stored[index] as StoredEntry),
    name: erasures[index] ? ERASED_NAME : name,
  }));
  return { outcome, entries };
}

export function overBudget(campaignId: string, gameId: string): RpcError {
  return new RpcError(
    "SETTLEMENT_CONFLICT",
    `campaign ${campaignId} neither holds nor has left what game ${gameId} pays`,
    { metadata: { game_id: gameId, campaign_id: campaignId } },
  );
}
