import { expect, test } from "vitest";
import { movePiece } from "./move-piece.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { boardOf } from "./testing/boards.js";

const chained = boardOf("3>95 95>53");

test("a ladder that ends on a snake's head is followed by that snake", () => {
  expect(movePiece(chained, STANDARD_RULES, 1, 2)).toEqual({
    landedCell: 3,
    toCell: 53,
    jumps: [
      { fromCell: 3, toCell: 95 },
      { fromCell: 95, toCell: 53 },
    ],
  });
});

test("with single jumps a piece rests on the snake's head, and neither leaving it nor overshooting takes it", () => {
  const rules = moveRules({ singleJump: true });

  expect(movePiece(chained, rules, 1, 2).toCell).toBe(95);
  expect(movePiece(chained, rules, 95, 1).toCell).toBe(96);
  expect(movePiece(chained, rules, 95, 6)).toEqual({ landedCell: 95, toCell: 95, jumps: [] });
});

test.each([
  ["stay", 97],
  ["bounce", 99],
  ["win", 100],
])("a 4 from cell 97 under %s ends on %i", (overshoot, cell) => {
  expect(movePiece(boardOf(), moveRules({ overshoot }), 97, 4).toCell).toBe(cell);
});

test("a piece that bounces takes the jump where it lands", () => {
  expect(movePiece(chained, moveRules({ overshoot: "bounce" }), 99, 6).toCell).toBe(53);
});

test("an overshoot stays by default, but wins with several dice", () => {
  expect(moveRules().overshoot).toBe("stay");
  expect(moveRules({ diceCount: 2 }).overshoot).toBe("win");
});
