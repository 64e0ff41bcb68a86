import { luaScript, type RedisConnection } from "@ladders/service-kit";
import {
  CHECK_FORMAT,
  campaignKeys,
  type Entry,
  KEYS,
  parseEntry,
  runScript,
  type StoredEntry,
  withNames,
} from "./stored-format.js";

// Entries are nearly in time order. Time steps back only where Redis's clock was corrected, or where lost entries were
// restored. So we cut the ledger into runs at those steps, and do a binary search in each run.
const RUNS = `${CHECK_FORMAT}
local entries, stepsBack, totals = unpack(KEYS, 2, 4)
local after, startTime, endTime = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

-- Returns the first sequence in [low, high) whose time is at least this one. If there is none, it returns high.
local function firstFrom(time, low, high)
  while low < high do
    local middle = math.floor((low + high) / 2)
    local probe = redis.call('XRANGE', entries, middle, '+', 'COUNT', 1)[1]
    if probe and tonumber(probe[2][2]) < time then low = middle + 1 else high = middle end
  end
  return low
end

local ledgerEnd = (redis.call('HGET', totals, 'entries') or 0) + 1
local runStart = after + 1

-- Each call takes the next run, and returns the first and the last of its sequences that are in the time range.
local function nextRun()
  if runStart >= ledgerEnd then return nil end

  local runEnd = tonumber(redis.call('ZRANGEBYSCORE', stepsBack, runStart + 1, '+inf', 'LIMIT', 0, 1)[1] or ledgerEnd)
  local from = startTime and firstFrom(startTime, runStart, runEnd) or runStart
  local to = endTime and firstFrom(endTime, from, runEnd) or runEnd
  runStart = runEnd
  return from, to - 1
end
`;

const RUN_KEYS = [KEYS.entries, KEYS.stepsBack, KEYS.totals];

const READ_RANGE = luaScript(`${RUNS}
local count, found = tonumber(ARGV[4]), {}

for first, last in nextRun do
  for _, entry in ipairs(redis.call('XRANGE', entries, first, last, 'COUNT', count - #found)) do
    table.insert(found, entry)
  end
  if #found == count then break end
end
return {'READ', found}
`);

const COUNT_RANGE = luaScript(`${RUNS}
local prizes, count = KEYS[5], 0
for first, last in nextRun do count = count + (prizes and redis.call('ZCOUNT', prizes, first, last) or last - first + 1) end
return {'COUNTED', count}
`);

/** In milliseconds since the epoch. The range includes its start, but not its end. */
export interface TimeRange {
  readonly startTime?: number | undefined;
  readonly endTime?: number | undefined;
}

/** Oldest first. */
export async function readTimeRange(
  redis: RedisConnection,
  { startTime, endTime }: TimeRange,
  afterSequence: number,
  count: number,
): Promise<Entry[]> {
  const args = [afterSequence, startTime ?? "", endTime ?? "", count];
  const [, stored] = await runScript(redis, READ_RANGE, RUN_KEYS, args);
  return withNames(redis, (stored as StoredEntry[]).map(parseEntry));
}

/** With a campaign's id, only its prizes count. */
export async function countTimeRange(
  redis: RedisConnection,
  { startTime, endTime }: TimeRange,
  afterSequence: number,
  campaignId: string,
): Promise<number> {
  const keys = campaignId ? [...RUN_KEYS, campaignKeys(campaignId).prizes] : RUN_KEYS;
  const [, count] = await runScript(redis, COUNT_RANGE, keys, [
    afterSequence,
    startTime ?? "",
    endTime ?? "",
  ]);
  return Number(count);
}
