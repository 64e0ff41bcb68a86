import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { CHECK_FORMAT, type Entry, KEYS, parseEntry, runScript, type StoredEntry } from "./stored-format.js";

// Times go back where Redis's clock was corrected, and where lost entries were restored. Between two such steps they are
// in order, so each of those runs is bisected by itself.
const READ_RANGE = luaScript(`${CHECK_FORMAT}
local entries, stepsBack, totals = unpack(KEYS, 2, 4)
local after, count, startTime, endTime = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])

-- The first sequence in [low, high) whose time isn't before this one, or else high.
local function firstFrom(time, low, high)
  while low < high do
    local middle = math.floor((low + high) / 2)
    local probe = redis.call('XRANGE', entries, middle, '+', 'COUNT', 1)[1]
    if probe and tonumber(probe[2][2]) < time then low = middle + 1 else high = middle end
  end
  return low
end

local ledgerEnd = (redis.call('HGET', totals, 'entries') or 0) + 1
local found, runStart = {}, after + 1

while runStart < ledgerEnd and #found < count do
  local runEnd = tonumber(redis.call('ZRANGEBYSCORE', stepsBack, runStart + 1, '+inf', 'LIMIT', 0, 1)[1] or ledgerEnd)
  local from = startTime and firstFrom(startTime, runStart, runEnd) or runStart
  local to = endTime and firstFrom(endTime, from, runEnd) or runEnd

  for _, entry in ipairs(redis.call('XRANGE', entries, from, to - 1, 'COUNT', count - #found)) do
    table.insert(found, entry)
  end
  runStart = runEnd
end
return {'READ', found}
`);

/** In milliseconds since the epoch. The start is part of it, and the end isn't. */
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
  const args = [afterSequence, count, startTime ?? "", endTime ?? ""];
  const [, stored] = await runScript(redis, READ_RANGE, [KEYS.entries, KEYS.stepsBack, KEYS.totals], args);
  return (stored as StoredEntry[]).map(parseEntry);
}
