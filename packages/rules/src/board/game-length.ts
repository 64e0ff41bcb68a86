// How long one player's game lasts, worked out exactly from the graph of moves.
import { moveChances } from "./move-chances.js";
import type { MoveGraph } from "./move-graph.js";

const NEGLIGIBLE = 1e-12;
// Up to this move, a chance of finishing keeps its digits however small it is. That can take every throw of a
// move, which is too slow for thousands of moves, so later chances are right to within NEGLIGIBLE.
const MOVES_IN_FULL = 100;

/**
 * Entry n is the chance that one player finishes on exactly move n. The list ends at `lastMove`, or sooner
 * once the chance of a longer game is negligible.
 */
export function finishProbabilities(graph: MoveGraph, lastMove: number): number[] {
  const { startCell, finalCell, nodes } = graph;
  const move = moveChances(graph);
  const probabilities = [0];

  let before = new Float64Array(finalCell + 1);
  let after = new Float64Array(finalCell + 1);
  before[startCell] = 1;

  let unfinished = 1;
  const negligible = () =>
    NEGLIGIBLE * (probabilities.length <= MOVES_IN_FULL ? (after[finalCell] ?? 0) : unfinished);

  while (probabilities.length <= lastMove && unfinished > NEGLIGIBLE) {
    move(before, after, negligible);
    probabilities.push(after[finalCell] ?? 0);

    // Summed afresh, since subtracting from 1 would leave mostly rounding error by the end.
    unfinished = 0;
    for (const { cell } of nodes) unfinished += after[cell] ?? 0;

    [before, after] = [after, before.fill(0)];
  }
  return probabilities;
}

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
export function expectedMoves(graph: MoveGraph): number {
  const equations = writeEquations(graph);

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

function writeEquations(graph: MoveGraph): Equation[] {
  const { rules, finalCell, nodes, restingCells } = graph;
  const move = moveChances(graph);

  // A move that is cut short may end on any cell that it throws from. Cutting one move in 10^16 changes no digit.
  const cells = rules.thirdInARow ? restingCells : nodes.map(({ cell }) => cell);
  const columns = [finalCell, ...cells];
  const before = new Float64Array(finalCell + 1);
  const after = new Float64Array(finalCell + 1);

  return cells.map((cell) => {
    before.fill(0)[cell] = 1;
    move(before, after.fill(0), () => Number.EPSILON);

    const chances = new Float64Array(columns.length);
    for (let column = 0; column < columns.length; column++)
      chances[column] = after[columns[column] ?? 0] ?? 0;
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
