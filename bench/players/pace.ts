import { PLAYERS_PER_GAME, type Workload } from "../work.js";

/** Every run begins with this many eager moves, so that the code is compiled before it is measured. */
export const WARM_UP_MOVES = 8000;

/** When the players of one game roll. */
export interface Pace {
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
