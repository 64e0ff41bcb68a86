// Puts back a solo prize that was lost in a restore. The prize is counted against its stock, and its winner gets a
// record of a game, so that they can find the prize among their games.
import { campaignKeys, codesKey, type Posting } from "../ledger/stored-format.js";
import { COUNT_CODES } from "./codes.js";
import { GAME_RECORDS } from "./stored-game.js";

/** The last three arguments of `restoreSoloPrize`. */
export function restorationKeys(posting: Posting): string[] {
  const { campaignId = "" } = posting;
  const { players, soloGames } = campaignKeys(campaignId);
  const prizeId = posting.kind === "PAYOUT" ? posting.prizeId : undefined;
  return [players, soloGames, codesKey(campaignId, prizeId ?? "")];
}

export const RESTORE_SOLO_PRIZE = `${GAME_RECORDS}${COUNT_CODES}
local function restoreSoloPrize(posting, number, entry, campaign, players, soloGames, codes)
  local prize, player = cjson.decode(posting.json), posting.player

  redis.call('HINCRBY', campaign, 'given ' .. prize.prizeId, 1)
  redis.call('HINCRBY', campaign, 'inKind', posting.worth - posting.cents)
  if prize.code then countCodes(campaign, codes, prize.prizeId) end

  -- The player may have played this number again since the restore. The prize then gets the next free number.
  local last = tonumber(redis.call('HGET', players, player) or 0)
  if number == 0 or redis.call('HEXISTS', soloGames, number .. ' ' .. player) == 1 then number = last + 1 end
  if number > last then redis.call('HSET', players, player, number) end

  local nextCell, day, onDay = placeAfter(soloGames, player, last)
  saveGame(soloGames, player, number, {
    edition = 0, time = tonumber(entry[2][2]), fromCell = 0, offer = 0, sequence = tonumber(string.match(entry[1], '%d+')),
    nextCell = nextCell, day = day, onDay = onDay, clientSeed = '',
  })
end
`;
