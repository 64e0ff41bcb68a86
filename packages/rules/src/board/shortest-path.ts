import type { Board } from "./board.js";
import { movePiece, playMove, type Throw } from "./move.js";
import type { Arrival, MoveGraph } from "./move-graph.js";
import type { MoveRules } from "./move-rules.js";
import { endingDice, repeatingDice } from "./possible-throws.js";

/** One move of a shortest game. */
export interface PathStep {
  /** Of the move's first throw. */
  readonly roll: number;
  readonly fromCell: number;
  readonly toCell: number;
  /** Under `rollAgain`, where a sum doesn't say enough: every die of the move, in order, as in a dice script. */
  readonly dice?: readonly number[];
}

/** The throws of a step, to show it. Their `dice` are empty if the step names none. */
export function throwsOfStep(board: Board, rules: MoveRules, { fromCell, roll, dice }: PathStep): Throw[] {
  if (!dice?.length) return [{ dice: [], roll, fromCell, ...movePiece(board, rules, fromCell, roll) }];

  const throws = playMove(board, rules, fromCell, (throwIndex) => {
    const end = (throwIndex + 1) * rules.diceCount;
    return end <= dice.length ? dice.slice(end - rules.diceCount, end) : undefined;
  });
  if (!throws) throw new Error(`the step from cell ${fromCell} has too few dice for these rules`);
  return throws;
}

/** Empty if the final cell can't be reached. */
export function shortestPath(graph: MoveGraph): PathStep[] {
  const path: PathStep[] = [];

  let cell = graph.finalCell;
  for (let arrival = graph.arrivals[cell]; arrival; arrival = graph.arrivals[cell]) {
    const step = stepTo(graph, cell, arrival);
    path.push(step);
    cell = step.fromCell;
  }
  return path.reverse();
}

/** Traces a move back from its last throw to its first. */
function stepTo(graph: MoveGraph, toCell: number, arrival: Arrival): PathStep {
  const { rules, earlierCells } = graph;
  let { fromCell } = arrival;
  let roll = rollBetween(graph, fromCell, toCell, arrival.isRepeating);
  if (!rules.rollAgain) return { roll, fromCell, toCell };

  const dice = arrival.isRepeating ? repeatingDice(rules, roll) : endingDice(rules, roll);
  for (let throwIndex = arrival.throwIndex - 1; throwIndex >= 0; throwIndex--) {
    const laterCell = fromCell;
    fromCell = earlierCells[throwIndex]?.[laterCell] ?? 0;
    roll = rollBetween(graph, fromCell, laterCell, true);
    dice.unshift(...repeatingDice(rules, roll));
  }
  return { roll, fromCell, toCell, dice };
}

function rollBetween({ nodeOf }: MoveGraph, fromCell: number, toCell: number, isRepeating: boolean): number {
  const { rolls = [], toCells = [] } = nodeOf[fromCell]?.[isRepeating ? "repeating" : "ending"] ?? {};

  // No roll leads to where an unplayed third throw ends, and any will do for it.
  return rolls[toCells.indexOf(toCell)] ?? rolls[0] ?? 0;
}
