// Stores a long ledger straight in Redis, by the ledger's own code, since playing for it would take most of an hour.
import { bookArguments, bookKeys, books } from "../../services/prize-service/src/ledger/books.js";
import {
  campaignKeys,
  STAFF_KEYS,
  WEBHOOK_KEYS,
} from "../../services/prize-service/src/ledger/stored-format.js";
import { checkEqual, waitForRewrite } from "../campaign/retailer.js";
import type { Site } from "../ladders/site.js";
import { PRIZE, SOLO_ID } from "../solo/campaign.js";
import { customerId, prizeOf } from "../solo/fill.js";

export const PRIZES_EACH = 10;

/** Entries are this far apart, so that a range of time is a part of the ledger. */
export const ENTRY_GAP_MS = 10;

const CUSTOMERS_PER_SCRIPT = 50;

// Each customer also has a grant in the audit log, and each script leaves a failed webhook and a change of the terms.
const FILL = `${books(6, 4)}
local campaign, days, undelivered, auditLog, auditChanges = unpack(KEYS, 1, 5)
local date, startTime, first = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local function record(action, player)
  local sequence = redis.call('XLEN', auditLog) + 1
  local json = cjson.encode({actorId = 'shop', actorRole = 'support', action = action, playerId = player})
  redis.call('XADD', auditLog, sequence .. '-0', 'time', startTime, 'record', json, 'found', '{}')
  return sequence
end

for index, prize in ipairs(postings) do
  append({prize}, 'game:' .. (first + index), startTime + (first + index) * ${ENTRY_GAP_MS})
  if index % ${PRIZES_EACH} == 0 then record('GrantEntries', prize.player) end
end

local change = record('UpdateCampaign', '')
redis.call('ZADD', auditChanges, change, change)
redis.call('ZADD', undelivered, first + 1, first + 1)
redis.call('HINCRBY', campaign, 'paid', ${PRIZE.cents} * #postings)
redis.call('HINCRBY', campaign, 'given ${PRIZE.id}', #postings)
redis.call('HINCRBY', days, date .. ' paid', ${PRIZE.cents} * #postings)
`;

/** Returns the time just before the first entry. */
export async function fillLedger({ redis, operator }: Site, entryCount: number): Promise<number> {
  const { campaign, days } = campaignKeys(SOLO_ID);
  const ownKeys = [campaign, days, WEBHOOK_KEYS.undelivered, STAFF_KEYS.auditLog, STAFF_KEYS.auditChanges];
  const date = new Date().toISOString().slice(0, 10);
  const startTime = Date.now() - entryCount * ENTRY_GAP_MS;

  // A million entries would write 2 GB to the append-only file. The services don't serve until it is on again.
  await redis.config("SET", "appendonly", "no");

  let storing: Promise<unknown> | undefined;
  for (let first = 0; first < entryCount; first += CUSTOMERS_PER_SCRIPT * PRIZES_EACH) {
    const length = Math.min(CUSTOMERS_PER_SCRIPT * PRIZES_EACH, entryCount - first);
    const prizes = Array.from({ length }, (_, index) => ({
      ...prizeOf(customerId(Math.floor((first + index) / PRIZES_EACH))),
      gameId: String(first + index + 1),
    }));
    const keys = [...ownKeys, ...bookKeys(prizes, () => date)];
    const args = [date, startTime, first, ...bookArguments(prizes)].map(String);

    // The next script is made ready while Redis runs this one.
    await storing;
    storing = redis.eval(FILL, keys.length, [...keys, ...args]);
  }
  await storing;

  await redis.config("SET", "appendonly", "yes");
  await waitForRewrite(redis);

  const { count } = await operator.staff.countLedgerEntries({ campaignId: SOLO_ID });
  checkEqual("the ledger entries", { made: entryCount, counted: count });
  return startTime;
}
