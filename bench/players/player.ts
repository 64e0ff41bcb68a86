import { type HeardMove, PLAYERS_PER_GAME, type Roll, type Workload } from "../work.js";

/** Every run begins with this many eager moves, so that the code is compiled before it is measured. */
export const WARM_UP_MOVES = 8000;

/** When the players of one game roll. */
interface Pace {
  isEager(moveNumber: number): boolean;
  thinkMs(moveNumber: number, seat: number): number;
}

export function createPace({ games, thinkMs }: Workload): Pace {
  const eagerRounds = thinkMs === 0 ? Infinity : Math.ceil(WARM_UP_MOVES / (games * PLAYERS_PER_GAME));
  const firstThoughtsMs = roundUnderWay(thinkMs);

  return {
    isEager: (moveNumber) => moveNumber <= eagerRounds,
    thinkMs: (moveNumber, seat) =>
      moveNumber === eagerRounds + 1 ? (firstThoughtsMs[seat] ?? 0) : Math.random() * thinkMs,
  };
}

/**
 * What is left of each seat's thought at a random moment of a long game. Games that all began a round together
 * would move in waves, and take many rounds to reach a steady rate.
 */
function roundUnderWay(thinkMs: number): number[] {
  const elapsedMs = Math.random() * thinkMs;
  const leftMs = Array.from({ length: PLAYERS_PER_GAME }, () => Math.random() * thinkMs - elapsedMs);
  return Math.max(...leftMs) < 0 ? roundUnderWay(thinkMs) : leftMs.map((timeMs) => Math.max(0, timeMs));
}

interface PlayerOptions {
  readonly seat: number;
  readonly finalCell: number;
  readonly pace: Pace;
  /** 0 if the server takes a roll only once the barrier has opened. */
  readonly rollsAhead: number;
  readonly onOwnMove: (latencyMs: number) => void;
}

export type Player = ReturnType<typeof createPlayer>;

/** The bookkeeping that every contender's players do. It throws if a move is missed, repeated or out of step. */
export function createPlayer({ seat, finalCell, pace, rollsAhead, onOwnMove }: PlayerOptions) {
  const moves: number[] = Array(PLAYERS_PER_GAME).fill(0);
  let heardMoves = 0;
  let begunMove = 0;
  let rolledAtMs = 0;
  let send: Roll | undefined;

  const round = () => Math.floor(heardMoves / PLAYERS_PER_GAME) + 1;
  const isAhead = (moveNumber: number) =>
    pace.isEager(moveNumber) && moveNumber <= (moves[seat] ?? 0) + rollsAhead;

  function roll(moveNumber: number): void {
    rolledAtMs = performance.now();
    send?.(moveNumber);
  }

  function considerNextMove(): void {
    while (begunMove < round() || isAhead(begunMove + 1)) {
      const moveNumber = ++begunMove;
      if (pace.isEager(moveNumber)) roll(moveNumber);
      else setTimeout(roll, pace.thinkMs(moveNumber, seat), moveNumber);
    }
  }

  return {
    heardMoves: () => heardMoves,

    start(sender: Roll): void {
      send = sender;
      considerNextMove();
    },

    hear(move: HeardMove): void {
      if (move.moveNumber !== round() || moves[move.seat] !== move.moveNumber - 1) {
        throw new Error(`a player who knew of the moves ${moves.join(", ")} heard ${JSON.stringify(move)}`);
      }

      heardMoves++;
      moves[move.seat] = move.moveNumber;
      if (move.toCell === finalCell) throw new Error("a game ended while it was measured; lower --seconds");

      if (move.seat === seat) onOwnMove(performance.now() - rolledAtMs);
      considerNextMove();
    },
  };
}
