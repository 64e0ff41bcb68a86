import type { MoveGraph } from "./move-graph.js";

/** One equation of the system: a piece here spends `moves` on average, then goes on by these chances. */
interface Equation {
  moves: number;
  /** Entry 0 is the chance of finishing; entry n + 1 is that of reaching the graph's nth cell. */
  readonly chances: Float64Array;
}

/**
 * The mean length of one player's game on a board with no traps; Infinity if a double can't hold it.
 *
 * This is Gaussian elimination in the form of Grassmann, Taksar and Heyman: the chance of leaving a cell is
 * the sum of the ways out, not 1 minus the chance of staying. Nothing is ever subtracted, so the result keeps
 * its digits even where a game takes 10^100 moves.
 */
export function expectedMoves(graph: MoveGraph, rollChances: readonly number[]): number {
  const equations = writeEquations(graph, rollChances);

  // The start's equation comes first, so it is the last one left.
  let moves = 0;
  for (let last = equations.pop(); last; last = equations.pop()) {
    const column = equations.length + 1;
    const waysOut = last.chances.subarray(0, column);
    const chanceOfLeaving = waysOut.reduce((sum, chance) => sum + chance, 0);

    moves = last.moves / chanceOfLeaving;
    if (moves === Number.POSITIVE_INFINITY) break;

    const exits = waysOut.map((chance) => chance / chanceOfLeaving);
    for (const equation of equations) substitute(equation, column, moves, exits);
  }
  return moves;
}

function writeEquations(
  { finalCell, rollCount, cells, destinations }: MoveGraph,
  rollChances: readonly number[],
): Equation[] {
  const columns = new Map([finalCell, ...cells].map((cell, column) => [cell, column]));

  return cells.map((cell) => {
    const chances = new Float64Array(columns.size);
    for (const [rollIndex, chance] of rollChances.entries()) {
      const column = columns.get(destinations[cell * rollCount + rollIndex] ?? 0) ?? 0;
      chances[column] = (chances[column] ?? 0) + chance;
    }
    return { moves: 1, chances };
  });
}

/** Replaces a visit to the cell in `column` by the moves spent there and the exits that follow. */
function substitute(equation: Equation, column: number, moves: number, exits: Float64Array): void {
  const { chances } = equation;
  const chanceOfVisit = chances[column] ?? 0;
  if (chanceOfVisit === 0) return;

  equation.moves += chanceOfVisit * moves;
  for (let exit = 0; exit < exits.length; exit++) {
    chances[exit] = (chances[exit] ?? 0) + chanceOfVisit * (exits[exit] ?? 0);
  }
}
