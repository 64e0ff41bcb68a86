// The Lua scripts of GameLog. They store and return log entries, and read only the commit id at the start of each.
import { luaScript, type PubSubCommands } from "@ladders/service-kit";
import { COMMIT_ID_LENGTH, FORMAT } from "./stored-format.js";

const KEEP_DAMAGED_GAMES_S = 90 * 24 * 3600;

/** Redis refuses a commit that was decided longer ago than this. */
export const COMMIT_WINDOW_MS = 2000;

/** A replica that is further behind than this loads the game afresh. */
const MAX_CATCH_UP_EVENTS = 1000;

export const COMMITTED = 1;
export const TOO_LATE = 2;
export const RELOAD = 3;

/**
 * Appends entries to a game's log, if the log still ends with the commit that the caller knows. Otherwise it returns
 * the entries that the caller lacks. It is safe to run twice, and can be called with no entries just to catch up. If a
 * later release has raised the game's format, it tells the caller to reload, and the load then refuses the game.
 *
 * KEYS: log, head. ARGV: known length, known commit id, now, 1 if the caller subscribes to the log and else 0, count of
 * head arguments, head fields and values, entries.
 */
export const appendScript = ({ publish, countSubscribers }: PubSubCommands) =>
  luaScript(`
  local log, head = KEYS[1], KEYS[2]
  local knownLength, knownCommit = tonumber(ARGV[1]), ARGV[2]
  local firstEntry = 6 + tonumber(ARGV[5])

  local function commitAt(index)
    return string.sub(redis.call("LINDEX", log, index) or "", 1, ${COMMIT_ID_LENGTH})
  end

  if commitAt("-1") ~= knownCommit then
    if redis.call("LINDEX", log, knownLength) == ARGV[firstEntry] then return ${COMMITTED} end
    if knownLength > 0 and commitAt(knownLength - 1) ~= knownCommit then return ${RELOAD} end
    if tonumber(redis.call("HGET", head, "format") or 0) > ${FORMAT} then return ${RELOAD} end
    if redis.call("LLEN", log) > knownLength + ${MAX_CATCH_UP_EVENTS} then return ${RELOAD} end
    return redis.call("LRANGE", log, knownLength, -1)
  end
  if #ARGV < firstEntry then return {} end

  local time = redis.call("TIME")
  if time[1] * 1000 + time[2] / 1000 - ARGV[3] > ${COMMIT_WINDOW_MS} then return ${TOO_LATE} end

  if firstEntry > 6 then redis.call("HSET", head, unpack(ARGV, 6, firstEntry - 1)) end
  local length = redis.call("RPUSH", log, unpack(ARGV, firstEntry))
  -- Publish only if another replica is listening. pcall keeps the commit if this Redis user may not publish.
  if redis.pcall("PUBSUB", "${countSubscribers}", log)[2] ~= tonumber(ARGV[4]) then
    redis.pcall("${publish}", log, length)
  end
  return ${COMMITTED}
`);

/**
 * Returns a game's format, secrets, checkpoint and first entry, and then its entries, starting with the last one that
 * the checkpoint includes. Returns nil if there is no such game.
 *
 * KEYS: log, head.
 */
export const LOAD = luaScript(`
  local log, head = KEYS[1], KEYS[2]
  local format, secrets, checkpoint, sequence =
    unpack(redis.call("HMGET", head, "format", "secrets", "checkpoint", "checkpointSequence"))
  if not format and redis.call("EXISTS", log) == 0 then return nil end

  local first = checkpoint and redis.call("LINDEX", log, 0)
  return { format, secrets, checkpoint, first, redis.call("LRANGE", log, (sequence or 1) - 1, -1) }
`);

/**
 * Returns a game's format, its entries from index ARGV[1] to ARGV[2], its checkpoint, and the checkpoint's sequence. An
 * archived game has no head, and returns its archive as the only entry. KEYS: log, head.
 */
export const READ = luaScript(`
  local format, checkpoint, sequence = unpack(redis.call("HMGET", KEYS[2], "format", "checkpoint", "checkpointSequence"))
  return { format, redis.call("LRANGE", KEYS[1], format and ARGV[1] or 0, format and ARGV[2] or 0), checkpoint, sequence }
`);

/**
 * Replaces a game's log and head with the archive ARGV[2], if the log still ends with the entry ARGV[1]. KEYS: log,
 * head.
 */
export const ARCHIVE = luaScript(`
  if redis.call("LINDEX", KEYS[1], -1) ~= ARGV[1] then return 0 end

  redis.call("DEL", KEYS[1], KEYS[2])
  return redis.call("RPUSH", KEYS[1], ARGV[2])
`);

/**
 * Replaces the content of some entries, and a checkpoint. Every entry gets a new commit id, so that every replica's
 * copy of the game stops matching and is loaded afresh.
 *
 * KEYS: log, head. ARGV: commit id, checkpoint ("" to leave it), its sequence, then pairs of an index and a content.
 */
export const REWRITE = luaScript(`
  local log, head = KEYS[1], KEYS[2]
  local contents = {}
  for at = 4, #ARGV, 2 do contents[ARGV[at] + 1] = ARGV[at + 1] end

  local entries = redis.call("LRANGE", log, 0, -1)
  if #entries == 0 then return end

  for index, entry in ipairs(entries) do
    redis.call("LSET", log, index - 1, ARGV[1] .. (contents[index] or string.sub(entry, ${COMMIT_ID_LENGTH + 1})))
  end
  if ARGV[2] ~= "" then redis.call("HSET", head, "checkpoint", ARGV[2], "checkpointSequence", ARGV[3]) end
`);

/** Renames a game's keys, and sets them to expire. KEYS: log, head, their new names. */
export const SET_ASIDE = luaScript(`
  for at = 1, 2 do
    if redis.call("EXISTS", KEYS[at]) == 1 then
      redis.call("RENAME", KEYS[at], KEYS[at + 2])
      redis.call("EXPIRE", KEYS[at + 2], ${KEEP_DAMAGED_GAMES_S})
    end
  end
`);
