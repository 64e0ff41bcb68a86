import { expect, test } from "vitest";
import { analyzeBoard } from "./analyze-board.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { namedBoard } from "./named-boards.js";

// The first figure agrees with Althoen, King and Schilling's (1993).
test.each([
  [{}, 39.225122],
  [{ rollAgain: true }, 32.799362],
  [{ rollAgain: true, thirdInARow: "backToStart" }, 34.775706],
  [{ rollAgain: true, thirdInARow: "cancelMove" }, 33.443997],
  [{ entryRolls: [6] }, 45.087287],
])("the classic board under %j takes %f moves", (given, moves) => {
  expect(analyzeBoard(namedBoard("classic"), moveRules(given)).length.expectedMoves).toBeCloseTo(moves, 6);
});

test("the quick board is over in about a dozen moves", () => {
  const board = namedBoard("quick");

  expect(board.size).toBe(30);
  expect(analyzeBoard(board, STANDARD_RULES).length.expectedMoves).toBeLessThan(14);
});

test.each(["", "modern", "constructor"])("the name %j is refused with a list of those that exist", (name) => {
  expect(() => namedBoard(name)).toThrow("board_name must be classic or quick");
});
