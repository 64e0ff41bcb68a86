import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { CHECK_FORMAT, type Entry, KEYS, parseEntry, runScript, type StoredEntry } from "./stored-format.js";

// The bisection probes the same sequences however long the ledger is. So even where Redis's time was set back,
// ranges that meet split the ledger at one place, and every entry is in exactly one of them.
const READ_RANGE = luaScript(`${CHECK_FORMAT}
local entries = KEYS[2]
local after, count, startTime, endTime = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])

local function lastBefore(time)
  local last = 0
  for bit = 31, 0, -1 do
    local probe = redis.call('XRANGE', entries, last + 2 ^ bit, '+', 'COUNT', 1)[1]
    if probe and tonumber(probe[2][2]) < time then last = last + 2 ^ bit end
  end
  return last
end

if startTime then after = math.max(after, lastBefore(startTime)) end
return {'READ', redis.call('XRANGE', entries, after + 1, endTime and lastBefore(endTime) or '+', 'COUNT', count)}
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
  const [, stored] = await runScript(redis, READ_RANGE, [KEYS.entries], args);
  return (stored as StoredEntry[]).map(parseEntry);
}
