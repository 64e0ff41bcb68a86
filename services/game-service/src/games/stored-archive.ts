// The stored format of an archived game. A closed game is kept for months and seldom read, so its log and head are
// replaced by one compressed entry. That takes about a quarter of the memory.
import { deflateSync, inflateSync } from "node:zlib";
import { COMMIT_ID_LENGTH, FORMAT, messagePack, type StoredEvent } from "./stored-format.js";

/** An archive begins with this in place of a commit id, and then has its format as one byte. No commit id has capitals. */
const ARCHIVE_MARK = "ARCHIVED";

/** The commit id of the entries that come out of an archive. It matches none in Redis, so each read loads the game afresh. */
const UNPACKED = Buffer.from("UNPACKED");

// The compression dictionary: words that nearly every log has. Never change it, or stored archives can't be read.
const WORDS = `gameAbandoned reason cancelledBy playerLeft playerEvicted type gameCreated setup id mode lockstep board size startCell
  snakes head tail ladders bottom top rules overshoot stay singleJump diceCount diceFaces shortestMoves maxSeats turnTimeoutMs
  autoStartPlayers quick unlisted prizeTable winnerCents bumperCents practiceReason diceCommitment scriptedSeats campaignId currency
  type playerJoined player playerId name clientSeed type gameStarted type gameFinished winnerIds diceSeed type prizesPaid payouts
  gameId playerId name moves shortestMoves winnerCents bumperCents totalCents time`;

/** Each word as MessagePack writes a short string. */
const dictionary = Buffer.concat(
  WORDS.split(/\s+/).map((word) => Buffer.from([0xa0 + word.length, ...Buffer.from(word)])),
);

/**
 * An archive stores its events by column, because similar values compress best side by side. A move's number and cells
 * are stored as offsets from what the seat's last move and the dice predict, so nearly all of them are 0.
 */
type Columns = [msSinceLast: number[], facts: StoredEvent[1][], conclusions: unknown[][]];

export function isArchive(entry: Buffer | null | undefined): entry is Buffer {
  return entry?.toString("latin1", 0, COMMIT_ID_LENGTH) === ARCHIVE_MARK;
}

export function formatOfArchive(archive: Buffer): number {
  return archive.readUInt8(COMMIT_ID_LENGTH);
}

export function packArchive(entries: readonly Buffer[]): Buffer {
  const events: StoredEvent[] = entries.map((entry) => messagePack.unpack(entry.subarray(COMMIT_ID_LENGTH)));
  const columns: Columns = [
    events.map(([time], index) => time - (events[index - 1]?.[0] ?? 0)),
    shiftMoves(
      events.map(([, fact]) => fact),
      "toOffsets",
    ),
    events.map((event) => event.slice(2)),
  ];

  const deflated = deflateSync(messagePack.pack(columns), { dictionary });
  return Buffer.concat([Buffer.from(ARCHIVE_MARK), Buffer.of(FORMAT), deflated]);
}

/** The winners whom an archived game has paid. It is much quicker than unpacking and folding its events. */
export function paidPlayerIdsIn(archive: Buffer): string[] {
  const [, facts] = columnsOf(archive);
  return facts.flatMap((fact) =>
    !Array.isArray(fact) && fact.type === "prizesPaid" ? fact.payouts.map(({ playerId }) => playerId) : [],
  );
}

function columnsOf(archive: Buffer): Columns {
  return messagePack.unpack(inflateSync(archive.subarray(COMMIT_ID_LENGTH + 1), { dictionary }));
}

export function unpackArchive(archive: Buffer): Buffer[] {
  const [msSinceLast, facts, conclusions] = columnsOf(archive);
  let time = 0;

  return shiftMoves(facts, "fromOffsets").map((fact, index) => {
    time += msSinceLast[index] as number;
    return Buffer.concat([UNPACKED, messagePack.pack([time, fact, ...(conclusions[index] as unknown[])])]);
  });
}

function shiftMoves(facts: Columns[1], direction: "toOffsets" | "fromOffsets"): Columns[1] {
  const lastOfSeat: { readonly moveNumber: number; readonly cell: number }[] = [];
  const sign = direction === "toOffsets" ? -1 : 1;

  return facts.map((fact) => {
    if (!Array.isArray(fact)) return fact;

    const [seat, moveNumber, dice, from, landed, ...jumpEnds] = fact;
    const last = lastOfSeat[seat] ?? { moveNumber: 0, cell: 0 };
    const roll = dice.reduce((sum, die) => sum + die, 0);
    const shifted: typeof fact = [
      seat,
      moveNumber + sign * last.moveNumber,
      dice,
      from + sign * last.cell,
      landed + sign * (last.cell + roll),
      ...jumpEnds,
    ];

    const move = direction === "toOffsets" ? fact : shifted;
    lastOfSeat[seat] = { moveNumber: move[1], cell: jumpEnds.at(-1) ?? move[4] };
    return shifted;
  });
}
