// The one step that spends an entry, records a solo game and gives its prize.
//
// The game has been played already, from a guess at the offer and at the customer's cell. The script confirms both, and
// makes every other check, before it looks at what the dice did. So no refusal depends on them.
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
import { keepTrace } from "../ledger/entry-traces.js";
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
local soloGames, terms, player, number = KEYS[8], cjson.decode(ARGV[1]), ARGV[2], tonumber(ARGV[3])
local checksRun, hasGame = ARGV[4] == '1', ARGV[5] ~= nil

local last = entriesInAll(player)
local record = number > 0 and number <= last and redis.call('HGET', soloGames, number .. ' ' .. player)
if record then return {'KNOWN', record} end

local stored = redis.call('HMGET', campaign, 'version', 'edition', 'run', 'paid', unpack(terms.givenFields))
if not isCurrent(terms, stored[1], now) or tonumber(stored[2]) ~= terms.edition then return {'STALE'} end
if checksRun and stored[3] ~= presentRun() then return {'NEW_RUN'} end

local offer, unpaid = 0, math.max(0, terms.budgetSoFar - (stored[4] or 0))
for index, cents in ipairs(terms.cents) do
  local stock = terms.stocksSoFar[index]
  local isInStock = stock < 0 or tonumber(stored[4 + index] or 0) < stock
  if isInStock and cents <= unpaid then offer = offer + 2 ^ (index - 1) end
end
if offer ~= terms.offer then return {'STALE'} end

local cell, day, onDay = placeAfter(soloGames, player, last)
if cell == 0 or not terms.keepPlace then cell = terms.startCell end
if day ~= terms.day then onDay = 0 end

local refusal = entryRefusal(player, onDay, terms)
if refusal or not hasGame or number ~= last + 1 or cell ~= tonumber(ARGV[5]) then
  local grantCounts, acceptances = redis.call('HGET', granted, player), redis.call('HGET', accepted, player)
  return {'NOT_PLAYED', {refusal or '', cell, last, onDay, grantCounts or '', acceptances or ''}}
end

onDay = onDay + 1
takeEntry(player, onDay, terms)
redis.call('HINCRBY', campaign, 'games', 1)
redis.call('HINCRBY', days, terms.date .. ' games', 1)

local sequence, code, prizeId = 0, '', ARGV[8]
if prizeId then
  ${books(11, 11)}
  local codes, webhookCursor, receiptId, hasWebhook = KEYS[9], KEYS[10], ARGV[9], ARGV[10] == '1'
  local posting = postings[1]

  if cjson.decode(posting.json).prizeKind == 'code' then
    code = redis.call('SPOP', codes)
    posting.json = string.sub(posting.json, 1, -2) .. ',"code":' .. cjson.encode(code) .. '}'
  end

  redis.call('HINCRBY', campaign, 'given ' .. prizeId, 1)
  redis.call('HINCRBY', campaign, 'paid', posting.worth)
  redis.call('HINCRBY', campaign, 'inKind', posting.worth - posting.cents)
  redis.call('HINCRBY', days, terms.date .. ' paid', posting.worth)
  if hasWebhook then redis.call('SETNX', webhookCursor, digits(total('entries'))) end
  sequence = tonumber(string.match(appendAll(receiptId, now), '%d+'))
end

saveGame(soloGames, player, number, {
  edition = terms.edition, time = now, fromCell = cell, offer = offer, sequence = sequence,
  nextCell = tonumber(ARGV[6]), day = terms.day, onDay = onDay, clientSeed = ARGV[7],
})
return {'PLAYED', {now, code}}
`);

export interface Turn {
  readonly playerId: string;
  /** 0 asks only how the player stands. */
  readonly number: number;
  readonly checksRun: boolean;
  /** None if the request is to be refused, unless its game is stored already. */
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

export async function takeTurn(
  redis: RedisConnection,
  { campaign, scriptTerms }: Offering,
  { playerId, number, checksRun, game }: Turn,
  hasWebhook: boolean,
): Promise<TurnOutcome> {
  const keys = [...entryCountKeys(campaign.id), campaignKeys(campaign.id).soloGames];
  const args = [scriptTerms, playerId, number, Number(checksRun)];
  if (game) args.push(game.fromCell, game.nextCell, game.clientSeed);

  if (game?.prize) {
    const { prizeId = "" } = game.prize;
    keys.push(
      codesKey(campaign.id, prizeId),
      WEBHOOK_KEYS.cursor,
      ...bookKeys([game.prize], () => campaign.today.date),
    );
    args.push(prizeId, receiptIdOf(game.prize), Number(hasWebhook), ...bookArguments([game.prize]));
    if (hasWebhook) keepTrace(redis, game.prize);
  }

  const [outcome, detail] = await runScript(redis, PLAY, keys, args);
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
