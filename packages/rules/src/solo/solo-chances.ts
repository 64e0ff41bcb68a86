// The exact odds of a solo game, from following every throw of every move.
import { moveChances } from "../board/move-chances.js";
import { moveGraph } from "../board/move-graph.js";
import { consolationOf, type PlacedPrize, type SoloSetup } from "./solo-terms.js";

export interface SoloChances {
  /** The chance of each prize that is on offer, by its id. */
  readonly prizes: ReadonlyMap<string, number>;
  /** For each cell, the chance that the game ends on it. */
  readonly endCells: Float64Array;
}

/** `fromCell` must be one on which a piece can rest. */
export function soloChances(setup: SoloSetup, fromCell = setup.board.startCell): SoloChances {
  return soloChancesOn(setup)(setup.prizes, fromCell);
}

/** As `soloChances`, for many games on one board, which is searched only once. */
export function soloChancesOn(game: Omit<SoloSetup, "prizes">) {
  const { board, rules, rolls } = game;
  const addMove = moveChances(moveGraph(board, rules));
  const noChances = () => new Float64Array(board.size + 1);

  function afterMove(before: Float64Array): Float64Array {
    const after = noChances();
    addMove(before, after, () => 0);
    return after;
  }

  return (prizes: readonly PlacedPrize[], fromCell: number): SoloChances => {
    const prizeCells = prizes.flatMap(({ cells }) => cells);
    const firstMove = afterMove(noChances().fill(1, fromCell, fromCell + 1));
    const chanceOfStaying = firstMove[fromCell] ?? 0;
    firstMove[fromCell] = 0;

    // A piece that hasn't moved yet is followed apart from the others, since it doesn't win the prize that it stands on.
    let unmoved = 1;
    let moving: Float64Array = noChances();
    let finished = 0;
    const won = noChances();

    for (let move = 0; move < rolls; move++) {
      moving = afterMove(moving).map((chance, cell) => chance + unmoved * (firstMove[cell] ?? 0));
      unmoved *= chanceOfStaying;

      for (const cell of prizeCells) {
        won[cell] = (won[cell] ?? 0) + (moving[cell] ?? 0);
        moving[cell] = 0;
      }
      finished += moving[board.size] ?? 0;
      moving[board.size] = 0;
    }

    const lost = moving;
    lost[board.size] = finished;
    lost[fromCell] = (lost[fromCell] ?? 0) + unmoved;

    const chances = new Map(prizes.map(({ id, cells }) => [id, sum(cells.map((cell) => won[cell] ?? 0))]));
    const consolation = consolationOf({ ...game, prizes });
    if (consolation) chances.set(consolation.id, sum([...lost]));

    return { prizes: chances, endCells: won.map((chance, cell) => chance + (lost[cell] ?? 0)) };
  };
}

/** Rounding mustn't take a certainty past 1. */
function sum(chances: readonly number[]): number {
  return Math.min(
    1,
    chances.reduce((total, chance) => total + chance, 0),
  );
}
