// The script that spends an entry, records a solo game and gives its prize, all in one atomic step.
//
// The service plays each game before it calls the script, assuming that the offer and the player's cell are still what
// it last saw. The script checks both, and makes every other check, before it looks at the game's result. So no refusal
// depends on the dice.
import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { bookArguments, bookKeys, books } from "../ledger/books.js";
import {
  ENTRY_COUNTS,
  type Entrant,
  type EntryRefusal,
  entryCountKeys,
  hasAccepted,
  unusedGrants,
} from "../ledger/entry-counts.js";
import {
  CHECK_FORMAT,
  campaignKeys,
  codesKey,
  type PayoutPosting,
  READ_TIME,
  receiptIdOf,
  runScript,
  WEBHOOK_KEYS,
} from "../ledger/stored-format.js";
import { PRESENT_RUN } from "./editions.js";
import type { Offering } from "./offering.js";
import { GAME_RECORDS, parseGame, type StoredGame } from "./stored-game.js";

const PLAY = luaScript(`${CHECK_FORMAT}${READ_TIME}${ENTRY_COUNTS}${GAME_RECORDS}${PRESENT_RUN}
local soloGames, webhookCursor = KEYS[8], KEYS[9]
local terms, hasWebhook, turnCount, prizeCount = cjson.decode(ARGV[1]), ARGV[2] == '1', tonumber(ARGV[3]), tonumber(ARGV[4])
${books("10 + prizeCount", "5 + 5 * turnCount + 3 * prizeCount")}

local stored = redis.call('HMGET', campaign, 'version', 'edition', 'run', 'paid', unpack(terms.givenFields))
local paid, given = tonumber(stored[4] or 0), {}
for index, field in ipairs(terms.givenFields) do given[field] = tonumber(stored[4 + index] or 0) end

local function presentOffer()
  local offer, unpaid = 0, math.max(0, terms.budgetSoFar - paid)
  for index, field in ipairs(terms.givenFields) do
    local stock = terms.stocksSoFar[index]
    if (stock < 0 or given[field] < stock) and terms.cents[index] <= unpaid then offer = offer + 2 ^ (index - 1) end
  end
  return offer
end

local hasSameTerms = isCurrent(terms, stored[1], now) and tonumber(stored[2]) == terms.edition
local staleness = (not hasSameTerms or presentOffer() ~= terms.offer) and 'STALE' or stored[3] ~= presentRun() and 'NEW_RUN'

-- Returns the prize's place in the ledger, and its code.
local function givePrize(index)
  local at, posting, code = 5 + 5 * turnCount + 3 * (index - 1), postings[index], ''
  local givenField, kind, receiptId = 'given ' .. ARGV[at], ARGV[at + 1], ARGV[at + 2]

  if kind == 'code' then
    code = redis.call('SPOP', KEYS[9 + index])
    posting.json = string.sub(posting.json, 1, -2) .. ',"code":' .. cjson.encode(code) .. '}'
  end

  given[givenField] = redis.call('HINCRBY', campaign, givenField, 1)
  paid = redis.call('HINCRBY', campaign, 'paid', posting.worth)
  redis.call('HINCRBY', days, terms.date .. ' paid', posting.worth)
  if kind ~= 'cash' then redis.call('HINCRBY', campaign, 'inKind', posting.worth) end
  if presentOffer() ~= terms.offer then staleness = 'STALE' end

  if hasWebhook then redis.call('SETNX', webhookCursor, digits(total('entries'))) end
  return tonumber(string.match(append({posting}, receiptId, now), '%d+')), code
end

local gameCount, newPlayerCount = 0, 0

-- cells is '<from> <next>', or empty if the turn has no game. prize is the index of the game's posting, or 0 if it won
-- nothing.
local function takeTurn(player, number, cells, clientSeed, prize)
  local last = entriesInAll(player)
  local record = number > 0 and number <= last and redis.call('HGET', soloGames, number .. ' ' .. player)
  if record then return {'KNOWN', record} end
  if staleness then return {staleness} end

  local cell, day, onDay = placeAfter(soloGames, player, last)
  if cell == 0 or not terms.keepPlace then cell = terms.startCell end
  if day ~= terms.day then onDay = 0 end

  local refusal = entryRefusal(player, onDay, terms)
  local fromCell, nextCell = string.match(cells, '(%d+) (%d+)')
  if refusal or number ~= last + 1 or cell ~= tonumber(fromCell or -1) then
    local grantCounts, acceptances = redis.call('HGET', granted, player), redis.call('HGET', accepted, player)
    return {'NOT_PLAYED', {refusal or '', cell, last, onDay, grantCounts or '', acceptances or ''}}
  end

  takeEntry(player, terms)
  gameCount = gameCount + 1
  if onDay == 0 then newPlayerCount = newPlayerCount + 1 end

  local sequence, code = 0, ''
  if prize > 0 then sequence, code = givePrize(prize) end

  saveGame(soloGames, player, number, {
    edition = terms.edition, time = now, fromCell = cell, offer = terms.offer, sequence = sequence,
    nextCell = tonumber(nextCell), day = terms.day, onDay = onDay + 1, clientSeed = clientSeed,
  })
  return {'PLAYED', {now, code}}
end

local outcomes = {}
for at = 5, 5 * turnCount, 5 do
  outcomes[at / 5] = takeTurn(ARGV[at], tonumber(ARGV[at + 1]), ARGV[at + 2], ARGV[at + 3], tonumber(ARGV[at + 4]))
end

if gameCount > 0 then
  countEntries(terms.date, gameCount, newPlayerCount)
  redis.call('HINCRBY', campaign, 'games', gameCount)
  redis.call('HINCRBY', days, terms.date .. ' games', gameCount)
end
return {'TAKEN', outcomes}
`);

export interface Turn {
  readonly playerId: string;
  /** The game's number. With 0, nothing is played, and the outcome only tells of the player's cell and entries. */
  readonly number: number;
  /**
   * Absent if the service means to refuse the request. The script still runs, because the request may be a retry of a
   * game that has been played.
   */
  readonly game?: PlayedGame | undefined;
}

export interface PlayedGame {
  readonly fromCell: number;
  readonly nextCell: number;
  readonly clientSeed: string;
  readonly prize: PayoutPosting | undefined;
}

export type TurnOutcome =
  | { readonly outcome: "STALE" }
  | { readonly outcome: "NEW_RUN" }
  | { readonly outcome: "KNOWN"; readonly stored: StoredGame }
  | { readonly outcome: "PLAYED"; readonly time: number; readonly code: string }
  | {
      readonly outcome: "NOT_PLAYED";
      readonly refusal: EntryRefusal | "";
      readonly cell: number;
      readonly entrant: Entrant;
    };

/** Takes the turns in order, and gives the outcome of each. */
export async function takeTurns(
  redis: RedisConnection,
  offering: Offering,
  turns: readonly Turn[],
  hasWebhook: boolean,
): Promise<TurnOutcome[]> {
  const { id, today } = offering.campaign;
  const prizes: PayoutPosting[] = [];
  const turnArguments = turns.flatMap(({ playerId, number, game }) => {
    const cells = game ? `${game.fromCell} ${game.nextCell}` : "";
    return [playerId, number, cells, game?.clientSeed ?? "", game?.prize ? prizes.push(game.prize) : 0];
  });

  const keys = [
    ...entryCountKeys(id),
    campaignKeys(id).soloGames,
    WEBHOOK_KEYS.cursor,
    ...prizes.map(({ prizeId = "" }) => codesKey(id, prizeId)),
    ...(prizes.length > 0 ? bookKeys(prizes, () => today.date) : []),
  ];
  const args = [
    ...[offering.scriptTerms, Number(hasWebhook), turns.length, prizes.length],
    ...turnArguments,
    ...prizes.flatMap((prize) => [prize.prizeId ?? "", prize.prizeKind ?? "", receiptIdOf(prize)]),
    ...bookArguments(prizes),
  ];

  const [, replies] = await runScript(redis, PLAY, keys, args);
  return (replies as Reply[]).map((reply, index) => parseOutcome(reply, turns[index]?.number ?? 0, offering));
}

type Reply = [outcome: Buffer, detail: unknown];

function parseOutcome([name, detail]: Reply, number: number, { campaign }: Offering): TurnOutcome {
  const outcome = String(name);

  switch (outcome) {
    case "KNOWN":
      return { outcome, stored: parseGame(number, detail as Buffer) };
    case "PLAYED": {
      const [time, code] = detail as [number, Buffer];
      return { outcome, time, code: String(code) };
    }
    case "NOT_PLAYED": {
      const [refusal, cell, inAll, today, granted, accepted] = detail as [
        Buffer,
        number,
        number,
        number,
        Buffer,
        Buffer,
      ];
      const entrant = {
        today,
        inAll,
        granted: unusedGrants(String(granted)),
        hasAccepted: hasAccepted(String(accepted), campaign.admission.conditionsVersion),
      };
      return { outcome, refusal: String(refusal) as EntryRefusal | "", cell, entrant };
    }
    default:
      return { outcome: outcome as "STALE" | "NEW_RUN" };
  }
}
