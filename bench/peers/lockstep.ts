// The game that both peers serve. It has no clocks, tokens or storage, and its dice can't be checked.
import { movePiece, STANDARD_RULES } from "../../packages/rules/src/index.js";
import { type HeardMove, longBoard, PLAYERS_PER_GAME } from "../work.js";

/** Its size is the server's argument. */
const BOARD = longBoard(Number(process.argv[2]));

export interface Lockstep {
  cells: number[];
  moves: number[];
}

export function newGame(): Lockstep {
  return { cells: Array(PLAYERS_PER_GAME).fill(BOARD.startCell), moves: Array(PLAYERS_PER_GAME).fill(0) };
}

export function isNextMove({ moves }: Lockstep, seat: number, moveNumber: number): boolean {
  return moves[seat] === moveNumber - 1;
}

export function mayRoll({ moves }: Lockstep, seat: number): boolean {
  return moves[seat] === Math.min(...moves);
}

export function isOver({ cells, moves }: Lockstep): boolean {
  return cells.includes(BOARD.size) && moves.every((count) => count === moves[0]);
}

export function makeMove(game: Lockstep, seat: number, roll: number): HeardMove {
  const { toCell } = movePiece(BOARD, STANDARD_RULES, game.cells[seat] ?? 0, roll);
  const moveNumber = (game.moves[seat] ?? 0) + 1;

  game.cells[seat] = toCell;
  game.moves[seat] = moveNumber;
  return { seat, moveNumber, toCell };
}

/** A game that keeps early rolls until the barrier opens, as Ladders does. It saves its players a round trip. */
export function parkingGame(announce: (move: HeardMove) => void) {
  const game = newGame();
  const rolls: number[] = Array(PLAYERS_PER_GAME).fill(0);
  const nextSeat = () =>
    rolls.findIndex((count, seat) => count > (game.moves[seat] ?? 0) && mayRoll(game, seat));

  /** Returns false if this isn't the seat's next roll. */
  return (seat: number, moveNumber: number): boolean => {
    if (rolls[seat] !== moveNumber - 1) return false;
    rolls[seat] = moveNumber;

    for (let next = nextSeat(); next >= 0 && !isOver(game); next = nextSeat()) {
      announce(makeMove(game, next, 1 + Math.floor(Math.random() * 6)));
    }
    return true;
  };
}
