import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { CHECK_FORMAT, currencyKeys, KEYS, runScript, STAFF_KEYS, standingKeys } from "./stored-format.js";

// Blocked players are skipped and not removed, so that lifting a block gives them their place back.
//
// Erased players are removed here, when standings are read. A campaign has standings for every day, which are too many
// to go through during the erasure.
const READ = luaScript(`${CHECK_FORMAT}
local winnings, wins, names, erased, blocked = unpack(KEYS, 2, 6)
local skip, count = tonumber(ARGV[1]), tonumber(ARGV[2])

-- Customers read only the first page, and for that we needn't look at every blocked player.
local hidden = {}
for _, player in ipairs(skip > 0 and redis.call('ZINTER', 2, winnings, blocked) or {}) do
  table.insert(hidden, {place = redis.call('ZREVRANK', winnings, player), cents = redis.call('ZSCORE', winnings, player)})
end
table.sort(hidden, function(one, other) return one.place < other.place end)

local place = skip
for _, each in ipairs(hidden) do
  if each.place <= place then place = place + 1 end
end

local rows = {}
while #rows < count do
  local page = redis.call('ZREVRANGE', winnings, place, place + count - #rows - 1, 'WITHSCORES')
  if #page == 0 then break end

  for at = 1, #page, 2 do
    local player = page[at]
    if redis.call('SISMEMBER', blocked, player) == 1 then
      place = place + 1
    elseif redis.call('SISMEMBER', erased, player) == 1 then
      redis.call('ZREM', winnings, player)
    else
      place = place + 1
      table.insert(rows, {player, page[at + 1], redis.call('HGET', wins, player), redis.call('HGET', names, player) or ''})
    end
  end
end
if #rows == 0 or skip == 0 then return {'READ', {0, rows}} end

-- Players on earlier pages may have the same total as this page's first. So its rank comes from counting the higher
-- totals.
local topCents = rows[1][2]
local above = redis.call('ZCOUNT', winnings, '(' .. topCents, '+inf')
for _, each in ipairs(hidden) do
  if tonumber(each.cents) > tonumber(topCents) then above = above - 1 end
end
return {'READ', {above, rows}}
`);

/** Chooses some standings: those of a currency, or those of a campaign for one of the periods of `standingKeys`. */
export interface Ranking {
  readonly currency: string;
  readonly campaignId?: string;
  readonly period?: string;
}

/** Best first. Equal totals share a rank. */
export async function readStandings(redis: RedisConnection, ranking: Ranking, skip: number, count: number) {
  const { currency, campaignId, period = "all" } = ranking;
  const { winnings, wins } = campaignId ? standingKeys(campaignId, period) : currencyKeys(currency);
  const keys = [winnings, wins, KEYS.names, KEYS.erased, STAFF_KEYS.blockedPlayers];

  const [, detail] = await runScript(redis, READ, keys, [skip, count]);
  const [above, rows] = detail as [number, Buffer[][]];

  const standings = rows.map(([playerId, totalCents, winCount, name]) => ({
    playerId: String(playerId),
    name: String(name),
    totalCents: Number(totalCents),
    wins: Number(winCount),
  }));

  return standings.map((standing) => {
    const firstEqual = standings.findIndex(({ totalCents }) => totalCents === standing.totalCents);
    return { ...standing, rank: 1 + (firstEqual === 0 ? above : skip + firstEqual) };
  });
}
