// A solo game is stored as 32 bytes and the client seed. Its moves aren't stored, since they can be played again from
// its edition.
import type { Posting } from "../ledger/stored-format.js";

const HEADER_BYTES = 32;

/**
 * Lua that defines the functions that read and write a record. `offer` has a bit for each prize of the edition that was
 * on offer. `sequence` is the prize's entry in the ledger, or 0. The player's next game starts from `nextCell`, and
 * `onDay` counts their games on `day` (YYYYMMDD).
 */
export const GAME_RECORDS = `
local LAYOUT = '<I6I6I2I4I4I2I4I4'

local function saveGame(soloGames, player, number, game)
  local header = struct.pack(LAYOUT, game.edition, game.time, game.fromCell, game.offer, game.sequence, game.nextCell, game.day, game.onDay)
  redis.call('HSET', soloGames, number .. ' ' .. player, header .. game.clientSeed)
end

-- The cell, the day and the count of that day's entries after a game. The cell is 0 for the start.
local function placeAfter(soloGames, player, number)
  local record = number > 0 and redis.call('HGET', soloGames, number .. ' ' .. player)
  if not record then return 0, 0, 0 end

  local _, _, _, _, _, nextCell, day, onDay = struct.unpack(LAYOUT, record)
  return nextCell, day, onDay
end
`;

export interface StoredGame {
  readonly number: number;
  /** 0 for a game that was lost, and of which only the prize has been restored. */
  readonly editionId: number;
  readonly time: number;
  readonly fromCell: number;
  readonly offerBits: number;
  readonly sequence: number;
  readonly clientSeed: string;
}

export function parseGame(number: number, record: Buffer): StoredGame {
  return {
    number,
    editionId: record.readUIntLE(0, 6),
    time: record.readUIntLE(6, 6),
    fromCell: record.readUInt16LE(12),
    offerBits: record.readUInt32LE(14),
    sequence: record.readUInt32LE(18),
    clientSeed: record.toString("utf8", HEADER_BYTES),
  };
}

/**
 * A solo game's id in the ledger. After a restore a number may be played a second time, with another seed. The commitment
 * tells the two games apart, so that the webhook's receiver doesn't take the second prize for a repeat.
 */
export function soloGameId(campaignId: string, number: number, diceCommitment: string): string {
  return `solo:${campaignId}:${number}:${diceCommitment.slice(0, 16)}`;
}

/**
 * For a solo prize, the number of the game that won it, or 0 if the game's id doesn't say. Undefined for any other
 * posting.
 */
export function soloNumberOf(posting: Posting): number | undefined {
  if (posting.kind !== "PAYOUT" || !posting.prizeId) return undefined;
  return Number(/^solo:[^:]+:(\d{1,9}):/.exec(posting.gameId)?.[1] ?? 0);
}
