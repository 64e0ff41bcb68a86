// A hold sets aside some of a campaign's budget for a game at a table, and the game's prizes are paid from it. After
// every script, `paid + held <= budget`.
//
// A player's hold stays while they are seated, or while an attempt to seat them is still under way. game-service
// reports seats and finished attempts. A report can be lost, so we also keep a list of games to ask about. A game
// leaves that list once it has started and all its attempts are over.
import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { type Admission, ENTRY_COUNTS, type EntryRefusal, entryCountKeys } from "./entry-counts.js";
import { CHECK_FORMAT, campaignKeys, endedKey, KEYS, READ_TIME, runScript } from "./stored-format.js";

const ENDED_MARK_S = 24 * 3600;
const CHECK_EVERY_MS = 2000;

/** The keys that `GAME_HOLDS` needs, after the format's. */
export function holdKeys(campaignId: string): string[] {
  const { holds, playerDays, unconfirmed } = campaignKeys(campaignId);
  return [...entryCountKeys(campaignId), holds, playerDays, unconfirmed, KEYS.holdChecks];
}

/**
 * Lua that reads the holds of the game ARGV[1], in the campaign ARGV[2], into `game`. It also defines the functions
 * that change them. Nothing is written until the script calls one.
 */
export const GAME_HOLDS = `${ENTRY_COUNTS}
local holds, playerDays, unconfirmed, checks = unpack(KEYS, 8, 11)
local gameId, check = ARGV[1], ARGV[2] .. ' ' .. ARGV[1]

local storedHolds = redis.call('HGET', holds, gameId)
local game = storedHolds and cjson.decode(storedHolds) or {sequence = 0, most = 0, seats = {}}
game.seated = game.seated or {}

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

local function entriesOnDay(player, date) return tonumber(redis.call('HGET', playerDays, date .. ' ' .. player) or 0) end

local function releaseSeat(player)
  local seat = game.seats[player]
  local onDay = redis.call('HINCRBY', playerDays, seat.date .. ' ' .. player, -1)
  if onDay == 0 then redis.call('HDEL', playerDays, seat.date .. ' ' .. player) end

  countEntries(seat.date, -1, onDay == 0 and -1 or 0)
  returnEntry(player, seat.grant)
  redis.call('SREM', unconfirmed, player)
  game.seats[player] = nil
end

local function saveHolds()
  redis.call('HINCRBY', campaign, 'held', heldForGame() - heldBefore)
  redis.call('HSET', holds, gameId, cjson.encode(game))
end

local function deleteHolds()
  redis.call('HINCRBY', campaign, 'held', 0 - heldBefore)
  redis.call('HDEL', holds, gameId)
  redis.call('ZREM', checks, check)
end

local function closeHolds(entrants, date)
  for player in pairs(game.seats) do
    if not entrants[player] then releaseSeat(player)
    elseif not game.seated[player] then redis.call('SREM', unconfirmed, player) end
  end
  if next(game.seats) then
    redis.call('HINCRBY', campaign, 'games', 1)
    redis.call('HINCRBY', days, date .. ' games', 1)
  end
  deleteHolds()
end
`;

const HOLD = luaScript(`${CHECK_FORMAT}${GAME_HOLDS}${READ_TIME}
local ended, receipts = unpack(KEYS, 12, 13)
local attempt, terms = cjson.decode(ARGV[3]), cjson.decode(ARGV[4])

if redis.call('EXISTS', ended) + redis.call('HEXISTS', receipts, 'game:' .. gameId) > 0 then return {'ENDED'} end

if not isCurrent(terms, redis.call('HGET', campaign, 'version'), now) then return {'STALE'} end

local unpaid = figure('budget') - figure('paid')
local laterCents = figure('budget') - terms.budgetSoFar

local function refusalOf(player)
  if player.guest and not terms.allowGuests then return 'GUEST' end
  if not terms.isOpen or unpaid < terms.smallestGameCents then return 'CLOSED' end
  if unpaid < 2 * attempt.cents then return 'TABLE_TOO_RICH' end

  local limit = entryRefusal(player.id, entriesOnDay(player.id, terms.date), terms)
  if limit == 'CONDITIONS' then return limit end
  if not limit then return unpaid - laterCents < 2 * attempt.cents and 'PACED' or '' end

  -- One of this player's entries is held for a seat that they may not get. They may have it back soon.
  return redis.call('SISMEMBER', unconfirmed, player.id) == 1 and 'UNCONFIRMED' or limit
end

local refusals, newSeats = {}, 0
for index, player in ipairs(attempt.players) do
  refusals[index] = game.seats[player.id] and '' or refusalOf(player)
  if not game.seats[player.id] then newSeats = newSeats + 1 end
end
if table.concat(refusals) ~= '' then return {'REFUSED', refusals} end

-- Count the top prize for each new seat, and not what its dice will win. Otherwise a refusal would give the dice away.
if newSeats > 0 and heldBefore + newSeats * attempt.cents > availableToGame() - laterCents then return {'BUSY'} end

local isFullTable = attempt.mostCents and not storedHolds
if isFullTable then game.most = math.min(attempt.mostCents, newSeats * attempt.cents) end

for _, player in ipairs(attempt.players) do
  if not game.seats[player.id] then
    local onDay = redis.call('HINCRBY', playerDays, terms.date .. ' ' .. player.id, 1)
    countEntries(terms.date, 1, onDay == 1 and 1 or 0)
    local grant = takeEntry(player.id, terms)
    game.seats[player.id] = {date = terms.date, grant = grant, cents = isFullTable and 0 or attempt.cents}
    game.seated[player.id] = nil
    redis.call('SADD', unconfirmed, player.id)
  end

  local seat = game.seats[player.id]
  seat.attempts = seat.attempts or {}
  seat.attempts[attempt.id] = attempt.expiresAt
end
saveHolds()
redis.call('ZADD', checks, 'NX', now + ${CHECK_EVERY_MS}, check)
return {'HELD'}
`);

const RELEASE = luaScript(`${CHECK_FORMAT}${GAME_HOLDS}
local ended = KEYS[12]
local sequence, attemptId, readAt, hasEnded = tonumber(ARGV[3]), ARGV[4], tonumber(ARGV[5]), ARGV[6] == '1'
local seated, most, date = setOf(ARGV[7]), tonumber(ARGV[8]), ARGV[9]

if hasEnded then
  closeHolds(seated, date)
  redis.call('SET', ended, 1, 'EX', ${ENDED_MARK_S})
  return {'RELEASED'}
end
if not storedHolds then
  redis.call('ZREM', checks, check)
  return {'RELEASED'}
end

-- An old report can't tell us who is seated now, but the attempts that it calls finished are still finished.
local isLatest = sequence >= game.sequence
if isLatest then game.sequence, game.seated = sequence, seated end

local heldForSeated, hasAttempts = game.most, false
for player, seat in pairs(game.seats) do
  for id, expiresAt in pairs(seat.attempts or {}) do
    if id == attemptId or expiresAt <= readAt then seat.attempts[id] = nil end
  end
  if not next(seat.attempts or {}) then seat.attempts = nil end
  hasAttempts = hasAttempts or seat.attempts ~= nil

  if game.seated[player] then
    redis.call('SREM', unconfirmed, player)
    if most and isLatest then heldForSeated, seat.cents = heldForSeated + seat.cents, 0 end
  elseif not seat.attempts then
    releaseSeat(player)
  end
end

if not next(game.seats) then
  deleteHolds()
  return {'RELEASED'}
end

if most and isLatest then
  -- Whatever the caller says, a release never raises a hold.
  game.most = math.min(most, heldForSeated)
  if not hasAttempts then redis.call('ZREM', checks, check) end
end
saveHolds()
return {'RELEASED'}
`);

// No check is ever set for later than `nextAt`. If one is, Redis's clock has been set back, so we treat it as due.
const TAKE_CHECKS = luaScript(`${CHECK_FORMAT}${READ_TIME}
local checks, count, nextAt = KEYS[2], ARGV[1], now + ${CHECK_EVERY_MS}
local due = redis.call('ZRANGEBYSCORE', checks, '-inf', now, 'LIMIT', 0, count)
if #due == 0 then due = redis.call('ZRANGEBYSCORE', checks, nextAt + 1, '+inf', 'LIMIT', 0, count) end

for _, check in ipairs(due) do redis.call('ZADD', checks, nextAt, check) end
return {'TAKEN', due}
`);

/** One try at seating some players in a game. */
export interface Attempt {
  readonly id: string;
  readonly campaignId: string;
  readonly gameId: string;
  readonly players: readonly { readonly id: string; readonly guest: boolean }[];
  /** The top prize in the game's prize table. */
  readonly cents: number;
  readonly mostCents?: number | undefined;
  /** By game-service's time. */
  readonly expiresAt: number;
}

export type SeatRefusal =
  EntryRefusal | "GUEST" | "CLOSED" | "TABLE_TOO_RICH" | "PACED" | "UNCONFIRMED" | "BUSY";

interface HoldOutcome {
  /** ENDED means that the game is over. STALE means that the `Admission` was out of date. */
  readonly outcome: "HELD" | "ENDED" | "STALE" | "REFUSED" | "BUSY";
  /** For each player, why they were refused. It is undefined for one who was only turned away with the others. */
  readonly refusals: readonly (SeatRefusal | undefined)[];
}

export async function holdSeats(
  redis: RedisConnection,
  attempt: Attempt,
  admission: Admission,
): Promise<HoldOutcome> {
  const { campaignId, gameId, players } = attempt;
  const keys = [...holdKeys(campaignId), endedKey(gameId), KEYS.receipts];
  const args = [gameId, campaignId, JSON.stringify(attempt), JSON.stringify(admission)];
  const [outcome, refusals = []] = (await runScript(redis, HOLD, keys, args)) as [
    HoldOutcome["outcome"],
    Buffer[]?,
  ];

  const refusalAt = (index: number) =>
    outcome === "BUSY" ? outcome : refusals[index]?.toString() || undefined;
  return { outcome, refusals: players.map((_, index) => refusalAt(index) as SeatRefusal | undefined) };
}

/** What game-service reports of a game, as it was at the event `sequence`. */
export interface GameReport {
  readonly campaignId: string;
  readonly gameId: string;
  readonly sequence: number;
  readonly ended: boolean;
  readonly playerIds: readonly string[];
  readonly mostCents?: number | undefined;
  /** This attempt is over. So is every attempt that had expired by `readTime`. */
  readonly attemptId: string;
  readonly readTime?: number | undefined;
}

/** `date` is the campaign's day, on which a game that has ended is counted. */
export async function releaseHolds(redis: RedisConnection, game: GameReport, date: string): Promise<void> {
  await runScript(
    redis,
    RELEASE,
    [...holdKeys(game.campaignId), endedKey(game.gameId)],
    [
      game.gameId,
      game.campaignId,
      game.sequence,
      game.attemptId,
      game.readTime ?? 0,
      Number(game.ended),
      JSON.stringify(game.playerIds),
      game.mostCents ?? "",
      date,
    ],
  );
}

/** Takes up to `count` games whose check is due, and sets their next check. Until then, no other caller gets them. */
export async function takeChecks(redis: RedisConnection, count: number) {
  const [, due] = await runScript(redis, TAKE_CHECKS, [KEYS.holdChecks], [count]);

  return (due as Buffer[]).map(String).map((check) => {
    const space = check.indexOf(" ");
    return { campaignId: check.slice(0, space), gameId: check.slice(space + 1) };
  });
}
