import { luaScript } from "@ladders/service-kit";
import { COMMIT_ID_LENGTH } from "./stored-format.js";

/** A commit whose `now` is further behind Redis's clock than this is turned away. */
export const COMMIT_WINDOW_MS = 2000;

/** A replica that is further behind than this loads the game afresh. */
const MAX_CATCH_UP_EVENTS = 1000;

export const COMMITTED = 1;
export const TOO_LATE = 2;
export const RELOAD = 3;

/**
 * Appends entries to a game's log if its last commit is the one that the caller knows, and otherwise returns
 * the entries that the caller lacks. With no entries it only catches the caller up. Running it twice is harmless.
 *
 * KEYS: log, head. ARGV: known length, known commit id, now, publish command, count of head arguments,
 * head fields and values, entries.
 */
export const APPEND = luaScript(`
  local log, head = KEYS[1], KEYS[2]
  local knownLength, knownCommit = tonumber(ARGV[1]), ARGV[2]
  local firstEntry = 6 + tonumber(ARGV[5])

  local function commitAt(index)
    return string.sub(redis.call("LINDEX", log, index) or "", 1, ${COMMIT_ID_LENGTH})
  end

  if commitAt(-1) ~= knownCommit then
    if knownLength > 0 and commitAt(knownLength - 1) ~= knownCommit then return ${RELOAD} end
    if redis.call("LINDEX", log, knownLength) == ARGV[firstEntry] then return ${COMMITTED} end
    if redis.call("LLEN", log) > knownLength + ${MAX_CATCH_UP_EVENTS} then return ${RELOAD} end
    return redis.call("LRANGE", log, knownLength, -1)
  end
  if #ARGV < firstEntry then return {} end

  local time = redis.call("TIME")
  if time[1] * 1000 + time[2] / 1000 - ARGV[3] > ${COMMIT_WINDOW_MS} then return ${TOO_LATE} end

  if firstEntry > 6 then redis.call("HSET", head, unpack(ARGV, 6, firstEntry - 1)) end
  local length = redis.call("RPUSH", log, unpack(ARGV, firstEntry))
  redis.call(ARGV[4], log, length)
  return ${COMMITTED}
`);

/**
 * Returns a game's format, secrets, checkpoint and first entry, and its entries from the checkpoint's last on;
 * nil if there is no such game.
 *
 * KEYS: log, head.
 */
export const LOAD = luaScript(`
  local log, head = KEYS[1], KEYS[2]
  local format, secrets, checkpoint, sequence =
    unpack(redis.call("HMGET", head, "format", "secrets", "checkpoint", "checkpointSequence"))
  if not format then return nil end

  local first = checkpoint and redis.call("LINDEX", log, 0)
  return { format, secrets, checkpoint, first, redis.call("LRANGE", log, (sequence or 1) - 1, -1) }
`);
