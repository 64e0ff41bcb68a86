// Who may enter a campaign, and the counting of their entries. Tables and solo games share it.
import { campaignKeys } from "./stored-format.js";

/**
 * The limits that a script checks before it lets a player in. They are valid from `validFrom` until `validUntil`, and
 * only while the campaign has this `version`.
 */
export interface Admission {
  readonly version: string;
  readonly validFrom: number;
  readonly validUntil: number;
  readonly date: string;
  readonly isOpen: boolean;
  readonly allowGuests: boolean;
  readonly smallestGameCents: number;
  /** The most that may have been paid by the end of this day. */
  readonly budgetSoFar: number;
  readonly entriesPerDay: number;
  readonly entriesPerPlayer: number;
  readonly grantedEntries: boolean;
  readonly conditionsVersion: string | undefined;
}

/** One player's entries in a campaign, and whether they have accepted its conditions. */
export interface Entrant {
  /** How many entries they have used, today and in all. */
  readonly today: number;
  readonly inAll: number;
  /** The unused entries of their grants. */
  readonly granted: number;
  readonly hasAccepted: boolean;
}

export type EntryRefusal = "CONDITIONS" | "TOTAL_LIMIT" | "NO_GRANT" | "DAY_LIMIT";

/** The keys that `ENTRY_COUNTS` needs, after the format's. */
export function entryCountKeys(campaignId: string): string[] {
  const { campaign, players, days, grants, granted, accepted } = campaignKeys(campaignId);
  return [campaign, players, days, grants, granted, accepted];
}

/** Lua that defines the functions that check, take and give back an entry. Their `terms` is an `Admission`. */
export const ENTRY_COUNTS = `
local campaign, players, days, grants, granted, accepted = unpack(KEYS, 2, 7)

local function isCurrent(terms, version, now)
  return version == terms.version and now >= terms.validFrom and now < terms.validUntil
end

local function entriesInAll(player) return tonumber(redis.call('HGET', players, player) or 0) end

-- Returns three numbers: the player's count of grants, the oldest grant that may have an entry left, and their unused
-- entries.
local function grantsOf(player)
  local count, first, left = string.match(redis.call('HGET', granted, player) or '0 1 0', '(%d+) (%d+) (%d+)')
  return tonumber(count), tonumber(first), tonumber(left)
end

local function readGrant(player, number) return cjson.decode(redis.call('HGET', grants, number .. ' ' .. player)) end

local function saveGrant(player, number, grant, count, first, left)
  redis.call('HSET', grants, number .. ' ' .. player, cjson.encode(grant))
  redis.call('HSET', granted, player, count .. ' ' .. first .. ' ' .. left)
end

local function acceptancesOf(player) return cjson.decode(redis.call('HGET', accepted, player) or '[]') end

local function acceptTime(player, version)
  for _, acceptance in ipairs(acceptancesOf(player)) do
    if acceptance.version == version then return acceptance.time end
  end
end

-- onDay is how many entries the player has used today.
local function entryRefusal(player, onDay, terms)
  if terms.conditionsVersion and not acceptTime(player, terms.conditionsVersion) then return 'CONDITIONS' end
  if terms.entriesPerPlayer > 0 and entriesInAll(player) >= terms.entriesPerPlayer then return 'TOTAL_LIMIT' end
  if terms.grantedEntries and select(3, grantsOf(player)) == 0 then return 'NO_GRANT' end
  if terms.entriesPerDay > 0 and onDay >= terms.entriesPerDay then return 'DAY_LIMIT' end
end

-- Adds to the campaign's figures. A player counts for a day while they have an entry on it.
local function countEntries(date, entryChange, playerChange)
  if playerChange ~= 0 then redis.call('HINCRBY', days, date .. ' players', playerChange) end
  redis.call('HINCRBY', days, date .. ' entries', entryChange)
  redis.call('HINCRBY', campaign, 'entries', entryChange)
end

-- Uses up one entry. If entries are granted, it comes from the oldest grant that has one, whose number is returned.
local function takeEntry(player, terms)
  redis.call('HINCRBY', players, player, 1)
  if not terms.grantedEntries then return nil end

  local count, number, left = grantsOf(player)
  local grant = readGrant(player, number)
  while grant.left == 0 do
    number = number + 1
    grant = readGrant(player, number)
  end

  grant.left = grant.left - 1
  saveGrant(player, number, grant, count, number, left - 1)
  return number
end

local function returnEntry(player, number)
  if redis.call('HINCRBY', players, player, -1) == 0 then redis.call('HDEL', players, player) end
  if not number then return end

  local count, first, left = grantsOf(player)
  local grant = readGrant(player, number)
  if grant.revokeTime then
    grant.revokedCount = grant.revokedCount + 1
  else
    grant.left, first, left = grant.left + 1, math.min(first, number), left + 1
  end
  saveGrant(player, number, grant, count, first, left)
end
`;

/** From a player's field in `granted`. */
export function unusedGrants(stored: string | null | undefined): number {
  return Number(stored?.split(" ")[2] ?? 0);
}

/** From a player's field in `accepted`. */
export function hasAccepted(stored: string | null | undefined, version: string | undefined): boolean {
  const acceptances: { version: string }[] = JSON.parse(stored || "[]");
  return acceptances.some((acceptance) => acceptance.version === version);
}
