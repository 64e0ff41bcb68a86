// The work that every contender is given.
import { type Board, generateBoard, STANDARD_RULES } from "../packages/rules/src/index.js";

export const PLAYERS_PER_GAME = 4;

export interface Workload {
  readonly games: number;
  /** Each roll comes after 0 to this much thought. With 0 the players are eager. */
  readonly thinkMs: number;
  /** How many rolls an eager player keeps on their way, if the server parks them. */
  readonly rollsAhead: number;
  /** Enough cells that no game ends while it is measured. More would only slow the set-up. */
  readonly boardSize: number;
}

export const EAGER: Workload = { games: 200, thinkMs: 0, rollsAhead: 1, boardSize: 10_000 };
/** As `playEagerly` plays. */
export const PIPELINED: Workload = { ...EAGER, rollsAhead: 4 };
export const HUMAN: Workload = { games: 200, thinkMs: 1000, rollsAhead: 1, boardSize: 1000 };
/** Ten times the games at a tenth of the pace: the same total rate. */
export const MANY_GAMES: Workload = { games: 2000, thinkMs: 10_000, rollsAhead: 1, boardSize: 1000 };

/** A standard board's snakes and ladders, and then a long empty road. */
export function longBoard(size: number): Board {
  return { ...generateBoard("bench", {}, STANDARD_RULES).board, size };
}

/** A move as a player hears of it. Seats count from 0. */
export interface HeardMove {
  readonly seat: number;
  readonly moveNumber: number;
  readonly toCell: number;
}

export type Hear = (move: HeardMove) => void;
export type Roll = (moveNumber: number) => void;

/** Opens a connection for the next seat of a game. A lost connection or a refused roll throws. */
export type Sit = (seat: number, hear: Hear) => Promise<Roll>;

/** A contender's client. */
export interface Driver {
  /** Whether the server keeps a roll that comes before the barrier opens. */
  readonly parksRolls: boolean;
  createGame(): Promise<Sit>;
}

/** What each driver's module exports as `createDriver`. */
export type CreateDriver = (address: string, variant: string, board: Board, socketUrl?: string) => Driver;
