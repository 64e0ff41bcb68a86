// How games lie in Redis. Released data must open for ever: to change anything here, or a field of the rules'
// facts or Game, raise FORMAT_VERSION and keep reading the old one. The fixture's test fails otherwise.
import type { DiceScripts, Fact, Game, GameEvent, GameSetup, Move, Seat, SeatState } from "@ladders/rules";
import { moveOf } from "@ladders/rules";
import { Packr } from "msgpackr";

export const FORMAT_VERSION = 1;

/** Each entry starts with the id of the commit that wrote it, which is all of it that Lua reads. */
export const COMMIT_ID_LENGTH = 8;

export interface DiceSecrets {
  readonly seed: string;
  readonly scripts: DiceScripts;
}

const SEAT_STATES: readonly SeatState[] = ["waiting", "toRoll", "frozen", "won", "left", "evicted"];

// Moves and seat updates are nearly all of a log, so they are tuples, and name seats by index. Neither occurs
// in a lobby, and after the start a seat never moves.
type PackedMove = [
  seat: number,
  moveNumber: number,
  dice: readonly number[],
  from: number,
  landed: number,
  ...jumpEnds: number[],
];
type PackedUpdate = [seat: number, state: number, msToDeadline?: number];
type PackedEvent = [
  time: number,
  fact: Fact | PackedMove,
  updates: PackedUpdate[],
  round: number,
  joinable: boolean,
  autoStartAt?: number,
];

const messagePack = new Packr({ useRecords: false, variableMapSize: true });

/** `seats` are those after the event, or any later. */
export function packEvent(commitId: string, event: GameEvent, seats: readonly Seat[]): Buffer {
  const { time, fact } = event;
  const indexOf = (playerId: string) => seats.findIndex((seat) => seat.playerId === playerId);

  const updates = event.seatUpdates.map(({ playerId, state, deadline }): PackedUpdate => {
    const update: PackedUpdate = [indexOf(playerId), SEAT_STATES.indexOf(state)];
    if (deadline !== undefined) update.push(deadline - time);
    return update;
  });

  const packedFact = fact.type === "moved" ? packMove(fact.move, indexOf(fact.move.playerId)) : fact;
  const packed: PackedEvent = [time, packedFact, updates, event.round, event.joinable];
  if (event.autoStartAt !== undefined) packed.push(event.autoStartAt);

  const body = messagePack.pack(packed);
  const entry = Buffer.allocUnsafe(COMMIT_ID_LENGTH + body.length);
  entry.write(commitId, "latin1");
  entry.set(body, COMMIT_ID_LENGTH);
  return entry;
}

/** `seats` are those before the event, or any later. */
export function unpackEvent(entry: Buffer, sequence: number, seats: readonly Seat[]): GameEvent {
  const [time, packedFact, updates, round, joinable, autoStartAt]: PackedEvent = messagePack.unpack(
    entry.subarray(COMMIT_ID_LENGTH),
  );

  const newcomerId = "player" in packedFact ? packedFact.player.playerId : "";
  const idOf = (index: number) => seats[index]?.playerId ?? newcomerId;

  const fact: Fact = Array.isArray(packedFact)
    ? { type: "moved", move: unpackMove(packedFact, idOf(packedFact[0])) }
    : packedFact;
  const seatUpdates = updates.map(([seat, state, msToDeadline]) => ({
    playerId: idOf(seat),
    state: SEAT_STATES[state] as SeatState,
    deadline: msToDeadline === undefined ? undefined : time + msToDeadline,
  }));
  return { sequence, time, fact, seatUpdates, round, joinable, autoStartAt };
}

function packMove({ moveNumber, dice, fromCell, landedCell, jumps }: Move, seat: number): PackedMove {
  return [seat, moveNumber, dice, fromCell, landedCell, ...jumps.map((jump) => jump.toCell)];
}

function unpackMove(
  [, moveNumber, dice, fromCell, landedCell, ...jumpEnds]: PackedMove,
  playerId: string,
): Move {
  const roll = dice.reduce((sum, die) => sum + die, 0);
  const jumps = jumpEnds.map((toCell, index) => ({ fromCell: jumpEnds[index - 1] ?? landedCell, toCell }));
  const toCell = jumpEnds.at(-1) ?? landedCell;
  return moveOf(playerId, moveNumber, [{ dice, roll, fromCell, landedCell, toCell, jumps }]);
}

export function commitIdOf(entry: Buffer): string {
  return entry.toString("latin1", 0, COMMIT_ID_LENGTH);
}

/** The setup is left out: it is large, and in the first event. */
export function packCheckpoint(game: Game): Buffer {
  return messagePack.pack({ ...game, setup: undefined });
}

export function unpackCheckpoint(checkpoint: Buffer, setup: GameSetup): Game {
  return { ...messagePack.unpack(checkpoint), setup };
}

export function packSecrets(secrets: DiceSecrets): Buffer {
  return messagePack.pack(secrets);
}

export function unpackSecrets(secrets: Buffer): DiceSecrets {
  return messagePack.unpack(secrets);
}
