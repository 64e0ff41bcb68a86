// How games are stored in Redis. These types are separate from the rules' types, so that a change in the rules gives a
// compile error here and can't silently change the stored bytes. Released data must always open. So a change here needs
// a new format number and a fixture, and the old formats must still be read.
import {
  type DiceScripts,
  type Fact,
  type Game,
  type GameEvent,
  type GameSetup,
  hasTableRules,
  type Payout,
  type Player,
  type Seat,
} from "@ladders/rules";
import { Packr } from "msgpackr";
import { type StoredMove, storedMove, unpackMove } from "./stored-move.js";

/**
 * Format 2 added campaigns, invitations, resolved settlements, house rules and bots. Format 3 added currencies, and
 * archives. Each only added to the one before, so one reader serves them all.
 */
export const FORMAT = 3;

/** Each entry starts with the id of the commit that wrote it. The Lua scripts read no other part of an entry. */
export const COMMIT_ID_LENGTH = 8;

/** An event stores a seat's state as its index here. */
const SEAT_STATES = ["waiting", "toRoll", "frozen", "won", "left", "evicted"] as const;
type StoredSeatState = (typeof SEAT_STATES)[number];

interface StoredSetup {
  id: string;
  mode: "lockstep" | "turnBased";
  board: {
    size: number;
    startCell: number;
    snakes: { head: number; tail: number }[];
    ladders: { bottom: number; top: number }[];
  };
  rules: {
    overshoot: "stay" | "bounce" | "win";
    singleJump: boolean;
    diceCount: number;
    diceFaces: number;
    rollAgain?: boolean;
    thirdInARow?: "backToStart" | "cancelMove" | "endMove";
    entryRolls?: readonly number[];
  };
  shortestMoves: number;
  maxSeats: number;
  turnTimeoutMs: number | undefined;
  autoStartPlayers: number;
  quick: boolean;
  unlisted: boolean;
  prizeTable: { winnerCents: number; bumperCents: readonly number[] } | undefined;
  practiceReason: string;
  diceCommitment: string;
  scriptedSeats: readonly number[];
  campaignId?: string;
  currency?: string;
  invitedPlayerIds?: readonly string[];
  tableRules?: { bump: boolean; playForPlaces: boolean };
  botsAfterMs?: number;
}

interface StoredPlayer {
  playerId: string;
  name: string;
  clientSeed: string;
  bot?: boolean;
}

interface StoredPayout {
  gameId: string;
  playerId: string;
  name: string;
  moves: number;
  shortestMoves: number;
  winnerCents: number;
  bumperCents: number;
  totalCents: number;
  time: number;
  campaignId?: string;
  currency?: string;
}

// Seat updates and moves refer to seats by index. That is safe because both occur only after the start, when seats are
// fixed.
type StoredUpdate = [seat: number, state: number, msToDeadline?: number];

type StoredFact =
  | StoredMove
  | { type: "gameCreated"; setup: StoredSetup }
  | { type: "playerJoined"; player: StoredPlayer }
  | { type: "gameStarted" }
  | { type: "playerLeft"; playerId: string }
  | { type: "playerEvicted"; playerId: string }
  | { type: "deadlinesExtended"; outageEndedAt: number }
  | { type: "gameFinished"; winnerIds: readonly string[]; diceSeed: string }
  | { type: "gameAbandoned"; reason: string; cancelledBy: string; diceSeed: string }
  | { type: "prizesPaid"; payouts: StoredPayout[] }
  | { type: "settlementFailed"; reason: string }
  | { type: "settlementResolved"; note: string; operatorId: string };

export type StoredEvent = [
  time: number,
  fact: StoredFact,
  updates: StoredUpdate[],
  round: number,
  joinable: boolean,
  autoStartAt?: number,
];

interface StoredSeat extends StoredPlayer {
  cell: number;
  moves: number;
  extraThrows?: number;
  state: StoredSeatState;
  deadline: number | undefined;
  presence: "active" | "left" | "evicted";
  catchingUp: boolean;
}

/** A game's state without its setup. The setup is large, and the first event already has it. */
interface StoredCheckpoint {
  status: "lobby" | "running" | "finished" | "abandoned";
  seats: StoredSeat[];
  joinedIds: readonly string[];
  winnerIds: readonly string[];
  round: number;
  joinable: boolean;
  autoStartAt: number | undefined;
  createdAt: number;
  startedAt: number | undefined;
  updatedAt: number;
  sequence: number;
  diceSeed: string;
  abandonReason: string;
  payouts: StoredPayout[];
  settlementFailure: string;
  cancelledBy?: string;
  settlementResolution?: string;
  places?: readonly string[];
}

interface DiceSecrets {
  readonly seed: string;
  readonly scripts: DiceScripts;
}

export const messagePack = new Packr({ useRecords: false, variableMapSize: true });

/** `seats` are the game's seats after this event, or at any later time. */
export function packEvent(commitId: string, event: GameEvent, seats: readonly Seat[]): Buffer {
  const { time } = event;
  const indexOf = (playerId: string) => seats.findIndex((seat) => seat.playerId === playerId);

  const updates = event.seatUpdates.map(({ playerId, state, deadline }): StoredUpdate => {
    const update: StoredUpdate = [indexOf(playerId), SEAT_STATES.indexOf(state)];
    if (deadline !== undefined) update.push(deadline - time);
    return update;
  });

  const stored: StoredEvent = [time, storedFact(event.fact, indexOf), updates, event.round, event.joinable];
  if (event.autoStartAt !== undefined) stored.push(event.autoStartAt);

  const body = messagePack.pack(stored);
  const entry = Buffer.allocUnsafe(COMMIT_ID_LENGTH + body.length);
  entry.write(commitId, "latin1");
  entry.set(body, COMMIT_ID_LENGTH);
  return entry;
}

/** `seats` are the game's seats before this event, or at any later time. */
export function unpackEvent(entry: Buffer, sequence: number, seats: readonly Seat[]): GameEvent {
  const [time, stored, updates, round, joinable, autoStartAt]: StoredEvent = messagePack.unpack(
    entry.subarray(COMMIT_ID_LENGTH),
  );

  const newcomerId = "player" in stored ? stored.player.playerId : "";
  const idOf = (index: number) => seats[index]?.playerId ?? newcomerId;

  const fact: Fact = Array.isArray(stored) || stored.type === "moved" ? unpackMove(stored, idOf) : stored;
  const seatUpdates = updates.map(([seat, state, msToDeadline]) => ({
    playerId: idOf(seat),
    state: SEAT_STATES[state] as StoredSeatState,
    deadline: msToDeadline === undefined ? undefined : time + msToDeadline,
  }));
  return { sequence, time, fact, seatUpdates, round, joinable, autoStartAt };
}

export function commitIdOf(entry: Buffer): string {
  return entry.toString("latin1", 0, COMMIT_ID_LENGTH);
}

export function packCheckpoint(game: Game): Buffer {
  const checkpoint: StoredCheckpoint = {
    status: game.status,
    seats: game.seats.map(storedSeat),
    joinedIds: game.joinedIds,
    winnerIds: game.winnerIds,
    round: game.round,
    joinable: game.joinable,
    autoStartAt: game.autoStartAt,
    createdAt: game.createdAt,
    startedAt: game.startedAt,
    updatedAt: game.updatedAt,
    sequence: game.sequence,
    diceSeed: game.diceSeed,
    abandonReason: game.abandonReason,
    payouts: game.payouts.map(storedPayout),
    settlementFailure: game.settlementFailure,
    ...(game.cancelledBy && { cancelledBy: game.cancelledBy }),
    ...(game.settlementResolution && { settlementResolution: game.settlementResolution }),
    ...(game.places && { places: game.places }),
  };
  return messagePack.pack(checkpoint);
}

export function unpackCheckpoint(bytes: Buffer, setup: GameSetup): Game {
  const checkpoint: StoredCheckpoint = messagePack.unpack(bytes);
  return { ...checkpoint, setup };
}

/** An entry's content, without its commit id, with a player renamed. Undefined if that changes nothing. */
export function renameInEntry(entry: Buffer, playerId: string, name: string): Buffer | undefined {
  const event: StoredEvent = messagePack.unpack(entry.subarray(COMMIT_ID_LENGTH));
  const [, fact] = event;
  const named = [...("player" in fact ? [fact.player] : []), ...("payouts" in fact ? fact.payouts : [])];
  return rename(named, playerId, name) ? Buffer.from(messagePack.pack(event)) : undefined;
}

/** A checkpoint with a player renamed. Undefined if that changes nothing. */
export function renameInCheckpoint(bytes: Buffer, playerId: string, name: string): Buffer | undefined {
  const checkpoint: StoredCheckpoint = messagePack.unpack(bytes);
  const named = [...checkpoint.seats, ...checkpoint.payouts];
  return rename(named, playerId, name) ? Buffer.from(messagePack.pack(checkpoint)) : undefined;
}

function rename(named: { playerId: string; name: string }[], playerId: string, name: string): boolean {
  const outdated = named.filter((item) => item.playerId === playerId && item.name !== name);
  for (const item of outdated) item.name = name;
  return outdated.length > 0;
}

export function packSecrets({ seed, scripts }: DiceSecrets): Buffer {
  return messagePack.pack({ seed, scripts });
}

export function unpackSecrets(secrets: Buffer): DiceSecrets {
  return messagePack.unpack(secrets);
}

function storedFact(fact: Fact, indexOf: (playerId: string) => number): StoredFact {
  switch (fact.type) {
    case "moved":
      return storedMove(fact, indexOf);
    case "gameCreated":
      return { type: "gameCreated", setup: storedSetup(fact.setup) };
    case "playerJoined":
      return { type: "playerJoined", player: storedPlayer(fact.player) };
    case "gameStarted":
      return { type: "gameStarted" };
    case "playerLeft":
      return { type: "playerLeft", playerId: fact.playerId };
    case "playerEvicted":
      return { type: "playerEvicted", playerId: fact.playerId };
    case "deadlinesExtended":
      return { type: "deadlinesExtended", outageEndedAt: fact.outageEndedAt };
    case "gameFinished":
      return { type: "gameFinished", winnerIds: fact.winnerIds, diceSeed: fact.diceSeed };
    case "gameAbandoned":
      return {
        type: "gameAbandoned",
        reason: fact.reason,
        cancelledBy: fact.cancelledBy,
        diceSeed: fact.diceSeed,
      };
    case "prizesPaid":
      return { type: "prizesPaid", payouts: fact.payouts.map(storedPayout) };
    case "settlementFailed":
      return { type: "settlementFailed", reason: fact.reason };
    case "settlementResolved":
      return { type: "settlementResolved", note: fact.note, operatorId: fact.operatorId };
  }
}

function storedSetup(setup: GameSetup): StoredSetup {
  const { size, startCell, snakes, ladders } = setup.board;
  const { overshoot, singleJump, diceCount, diceFaces, rollAgain, thirdInARow, entryRolls } = setup.rules;
  const { prizeTable, campaignId, currency, invitedPlayerIds, tableRules, botsAfterMs } = setup;

  return {
    id: setup.id,
    mode: setup.mode,
    board: {
      size,
      startCell,
      snakes: snakes.map(({ head, tail }) => ({ head, tail })),
      ladders: ladders.map(({ bottom, top }) => ({ bottom, top })),
    },
    rules: {
      overshoot,
      singleJump,
      diceCount,
      diceFaces,
      ...(rollAgain && { rollAgain }),
      ...(thirdInARow && { thirdInARow }),
      ...(entryRolls && { entryRolls }),
    },
    shortestMoves: setup.shortestMoves,
    maxSeats: setup.maxSeats,
    turnTimeoutMs: setup.turnTimeoutMs,
    autoStartPlayers: setup.autoStartPlayers,
    quick: setup.quick,
    unlisted: setup.unlisted,
    prizeTable: prizeTable && { winnerCents: prizeTable.winnerCents, bumperCents: prizeTable.bumperCents },
    practiceReason: setup.practiceReason,
    diceCommitment: setup.diceCommitment,
    scriptedSeats: setup.scriptedSeats,
    ...(campaignId && { campaignId }),
    ...(currency && { currency }),
    ...(invitedPlayerIds?.length && { invitedPlayerIds }),
    ...(tableRules &&
      hasTableRules(tableRules) && {
        tableRules: { bump: tableRules.bump, playForPlaces: tableRules.playForPlaces },
      }),
    ...(botsAfterMs !== undefined && { botsAfterMs }),
  };
}

function storedPlayer({ playerId, name, clientSeed, bot }: Player): StoredPlayer {
  return { playerId, name, clientSeed, ...(bot && { bot }) };
}

function storedSeat(seat: Seat): StoredSeat {
  const { cell, moves, extraThrows, state, deadline, presence, catchingUp } = seat;
  return {
    ...storedPlayer(seat),
    cell,
    moves,
    state,
    deadline,
    presence,
    catchingUp,
    ...(extraThrows && { extraThrows }),
  };
}

function storedPayout(payout: Payout): StoredPayout {
  const { gameId, playerId, name, moves, shortestMoves, winnerCents, bumperCents, totalCents, time } = payout;
  const stored = { gameId, playerId, name, moves, shortestMoves, winnerCents, bumperCents, totalCents, time };
  const { campaignId, currency } = payout;
  return campaignId ? { ...stored, campaignId, ...(currency && { currency }) } : stored;
}
