// A campaign's holds. `paid + held <= budget` after every script, and a game is paid from what is held for it.
import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { CHECK_FORMAT, campaignKeys, endedKey, runScript } from "./stored-format.js";

const ENDED_MARK_S = 24 * 3600;

/** The keys that `GAME_HOLDS` needs, after the format's. */
export function holdKeys(campaignId: string, gameId: string): string[] {
  const { campaign, holds, players, playerDays, days } = campaignKeys(campaignId);
  return [campaign, holds, players, playerDays, days, endedKey(gameId)];
}

/** Lua that reads the holds of the game ARGV[1] into `game`, and defines what changes them. It writes nothing itself. */
export const GAME_HOLDS = `
local campaign, holds, players, playerDays, days, ended = unpack(KEYS, 2, 7)
local gameId = ARGV[1]

local storedHolds = redis.call('HGET', holds, gameId)
local game = storedHolds and cjson.decode(storedHolds) or {sequence = 0, epoch = 0, joinable = true, most = 0, seats = {}}

local function figure(name) return tonumber(redis.call('HGET', campaign, name) or 0) end

local function heldForGame()
  local cents = game.most
  for _, seat in pairs(game.seats) do cents = cents + seat.cents end
  return cents
end
local heldBefore = heldForGame()

local function availableToGame() return figure('budget') - figure('paid') - figure('held') + heldBefore end

local function setOf(json)
  local set = {}
  for _, item in ipairs(cjson.decode(json)) do set[item] = true end
  return set
end

-- Takes an entry (1) or gives one back (-1).
local function countEntry(player, date, change)
  local playerDay = date .. ' ' .. player
  local onDay = redis.call('HINCRBY', playerDays, playerDay, change)
  if onDay == 0 then redis.call('HDEL', playerDays, playerDay) end
  if onDay == 0 or onDay == change then redis.call('HINCRBY', days, date .. ' players', change) end

  if redis.call('HINCRBY', players, player, change) == 0 then redis.call('HDEL', players, player) end
  redis.call('HINCRBY', days, date .. ' entries', change)
  redis.call('HINCRBY', campaign, 'entries', change)
end

local function releaseSeat(player)
  countEntry(player, game.seats[player].date, -1)
  game.seats[player] = nil
end

local function saveHolds()
  redis.call('HINCRBY', campaign, 'held', heldForGame() - heldBefore)
  redis.call('HSET', holds, gameId, cjson.encode(game))
end

local function closeHolds(entrants, date)
  for player in pairs(game.seats) do
    if not entrants[player] then releaseSeat(player) end
  end
  if next(game.seats) then
    redis.call('HINCRBY', campaign, 'games', 1)
    redis.call('HINCRBY', days, date .. ' games', 1)
  end

  redis.call('HINCRBY', campaign, 'held', 0 - heldBefore)
  redis.call('HDEL', holds, gameId)
  redis.call('SET', ended, 1, 'EX', ${ENDED_MARK_S})
end
`;

const HOLD = luaScript(`${CHECK_FORMAT}${GAME_HOLDS}
local player, cents, epoch = ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local version, validUntil, date, takesPlayer = ARGV[5], tonumber(ARGV[6]), ARGV[7], ARGV[8] == '1'
local smallestGame, dayLimit, totalLimit = tonumber(ARGV[9]), tonumber(ARGV[10]), tonumber(ARGV[11])

local isShutOut = epoch < game.epoch or (epoch == game.epoch and not game.joinable)
if isShutOut or redis.call('EXISTS', ended) == 1 then return {'OVERTAKEN'} end

-- A hold from an earlier epoch is one whose release is on its way. This one takes its place.
local earlier = game.seats[player]
if earlier and earlier.epoch >= epoch then return {'HELD'} end

local time = redis.call('TIME')
local isStale = redis.call('HGET', campaign, 'version') ~= version or time[1] * 1000 + time[2] / 1000 >= validUntil
if isStale then return {'STALE'} end

local unpaid = figure('budget') - figure('paid')
if not takesPlayer or unpaid < smallestGame then return {'CLOSED'} end
if unpaid < 2 * cents then return {'TABLE_TOO_RICH'} end

local total = (redis.call('HGET', players, player) or 0) - (earlier and 1 or 0)
local onDay = (redis.call('HGET', playerDays, date .. ' ' .. player) or 0) - (earlier and earlier.date == date and 1 or 0)
if totalLimit > 0 and total >= totalLimit then return {'TOTAL_LIMIT'} end
if dayLimit > 0 and onDay >= dayLimit then return {'DAY_LIMIT'} end
if heldBefore - (earlier and earlier.cents or 0) + cents > availableToGame() then return {'BUSY'} end

if earlier then releaseSeat(player) end
game.seats[player] = {epoch = epoch, date = date, cents = cents}
countEntry(player, date, 1)
saveHolds()
return {'HELD'}
`);

const RELEASE = luaScript(`${CHECK_FORMAT}${GAME_HOLDS}
local sequence, epoch, joinable, hasEnded = tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4] == '1', ARGV[5] == '1'
local entrants, most, date = setOf(ARGV[6]), tonumber(ARGV[7]), ARGV[8]

if sequence < game.sequence or redis.call('EXISTS', ended) == 1 then return {'OVERTAKEN'} end
if hasEnded then
  closeHolds(entrants, date)
  return {'RELEASED'}
end

game.sequence, game.epoch, game.joinable = sequence, epoch, joinable
local heldForEntrants = game.most
for player, seat in pairs(game.seats) do
  if not entrants[player] then
    if seat.epoch < epoch or (seat.epoch == epoch and not joinable) then releaseSeat(player) end
  elseif most then
    heldForEntrants = heldForEntrants + seat.cents
    seat.cents = 0
  end
end

-- Whatever the caller says, a release never raises a hold.
if most then game.most = math.min(most, heldForEntrants) end
saveHolds()
return {'RELEASED'}
`);

/** A player who is about to be seated. */
export interface SeatRequest {
  readonly campaignId: string;
  readonly gameId: string;
  readonly playerId: string;
  readonly cents: number;
  readonly epoch: number;
}

/** What a campaign's terms come to, for as long as they keep their version and until a time. */
interface Admission {
  readonly version: string;
  readonly validUntil: number;
  readonly date: string;
  readonly takesPlayer: boolean;
  readonly smallestGameCents: number;
  readonly entriesPerDay: number;
  readonly entriesPerPlayer: number;
}

type HoldOutcome =
  "HELD" | "OVERTAKEN" | "STALE" | "CLOSED" | "TABLE_TOO_RICH" | "TOTAL_LIMIT" | "DAY_LIMIT" | "BUSY";

export async function holdSeat(
  redis: RedisConnection,
  seat: SeatRequest,
  admission: Admission,
): Promise<HoldOutcome> {
  const [outcome] = await runScript(redis, HOLD, holdKeys(seat.campaignId, seat.gameId), [
    seat.gameId,
    seat.playerId,
    seat.cents,
    seat.epoch,
    admission.version,
    admission.validUntil,
    admission.date,
    Number(admission.takesPlayer),
    admission.smallestGameCents,
    admission.entriesPerDay,
    admission.entriesPerPlayer,
  ]);
  return outcome as HoldOutcome;
}

/** A campaign's game as of one of its events. */
export interface GameReport {
  readonly campaignId: string;
  readonly gameId: string;
  readonly sequence: number;
  readonly epoch: number;
  readonly joinable: boolean;
  readonly ended: boolean;
  readonly playerIds: readonly string[];
  readonly mostCents?: number | undefined;
}

/** `date` is the campaign's day, on which a game that has ended is counted. */
export async function releaseHolds(redis: RedisConnection, game: GameReport, date: string): Promise<void> {
  await runScript(redis, RELEASE, holdKeys(game.campaignId, game.gameId), [
    game.gameId,
    game.sequence,
    game.epoch,
    Number(game.joinable),
    Number(game.ended),
    JSON.stringify(game.playerIds),
    game.mostCents ?? "",
    date,
  ]);
}
