// How a closed game's log is packed away: a part of the stored format. It is kept for months and seldom read, so its
// entries lose their commit ids and are deflated together, to about a quarter of the memory.
import { deflateSync, inflateSync } from "node:zlib";
import { COMMIT_ID_LENGTH } from "./stored-format.js";

/** The commit id of every entry that comes out of an archive. No real one has capitals. */
const ARCHIVED = Buffer.from("ARCHIVED");

const LENGTH_BYTES = 2;

// What nearly every log holds, so that deflate needn't spell it out. Stored archives depend on every byte of this.
const WORDS = `gameAbandoned reason cancelledBy playerLeft playerEvicted type gameCreated setup id mode lockstep board size startCell
  snakes head tail ladders bottom top rules overshoot stay singleJump diceCount diceFaces shortestMoves maxSeats turnTimeoutMs
  autoStartPlayers quick unlisted prizeTable winnerCents bumperCents practiceReason diceCommitment scriptedSeats campaignId currency
  type playerJoined player playerId name clientSeed type gameStarted type gameFinished winnerIds diceSeed type prizesPaid payouts
  gameId playerId name moves shortestMoves winnerCents bumperCents totalCents time`;

/** Each word as MessagePack writes a short string. */
const dictionary = Buffer.concat(WORDS.split(/\s+/).map((word) => Buffer.from([0xa0 + word.length, ...Buffer.from(word)])));

/** Undefined if an entry is too long for the format, as that of a huge board is. */
export function packArchive(entries: readonly Buffer[]): Buffer | undefined {
  const contents = entries.map((entry) => entry.subarray(COMMIT_ID_LENGTH));
  if (contents.some(({ length }) => length >= 2 ** (8 * LENGTH_BYTES))) return undefined;

  // The count, then each length, then each content.
  const lengths = Buffer.alloc(LENGTH_BYTES * (1 + contents.length));
  lengths.writeUInt16LE(contents.length);
  for (const [index, { length }] of contents.entries()) lengths.writeUInt16LE(length, LENGTH_BYTES * (1 + index));

  return deflateSync(Buffer.concat([lengths, ...contents]), { dictionary });
}

export function unpackArchive(archive: Buffer): Buffer[] {
  const bytes = inflateSync(archive, { dictionary });
  const count = bytes.readUInt16LE();
  let end = LENGTH_BYTES * (1 + count);

  return Array.from({ length: count }, (_, index) => {
    const start = end;
    end += bytes.readUInt16LE(LENGTH_BYTES * (1 + index));
    return Buffer.concat([ARCHIVED, bytes.subarray(start, end)]);
  });
}
