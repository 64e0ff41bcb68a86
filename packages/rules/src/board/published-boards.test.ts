import { expect, test } from "vitest";
import { analyzeBoard } from "./analyze-board.js";
import cases from "./fixtures/published-boards.json" with { type: "json" };
import { moveRules } from "./move-rules.js";

function halfOfLastDigit(figure) {
  return 0.5 * 10 ** -String(figure).split(".")[1].length;
}

test.each(cases)(
  "$id has the figures that were published for it",
  ({ board, rules, published, tolerance }) => {
    const overshoot = rules.overshoot.replace("OVERSHOOT_", "").toLowerCase();
    const { solution, length } = analyzeBoard(board, moveRules({ ...rules, overshoot }));

    const figures = {
      unsolvable: !solution.solvable,
      shortest: solution.shortestMoves,
      expected: length?.expectedMoves,
      median: length?.medianMoves,
      mode: length?.modeMoves,
      pShortest: length?.finishProbabilities[solution.shortestMoves],
    };

    for (const [name, figure] of Object.entries(published)) {
      if (name === "expected") {
        expect(Math.abs(figures.expected - figure)).toBeLessThanOrEqual(tolerance ?? halfOfLastDigit(figure));
      } else if (name === "pShortest") {
        expect(figures.pShortest).toBeCloseTo(figure, 17);
      } else {
        expect(figures[name], name).toBe(figure);
      }
    }
  },
);
