import fc from "fast-check";
import { expect, test } from "vitest";
import { isBlockedByOvershoot, moveOf, movePiece, playMove, possibleMoves } from "./move.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { anyValidBoard, boardOf, everyThrow } from "./testing/boards.js";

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

test("a bounce back to the same cell is not a blocked roll", () => {
  const from99 = { fromCell: 99, roll: 2 };

  expect(isBlockedByOvershoot(boardOf(), STANDARD_RULES, from99)).toBe(true);
  expect(isBlockedByOvershoot(boardOf(), STANDARD_RULES, { ...from99, roll: 1 })).toBe(false);
  expect(isBlockedByOvershoot(boardOf(), moveRules({ overshoot: "bounce" }), from99)).toBe(false);
});

test("a move ends where its last throw does, and otherwise reads as its first", () => {
  const [first] = playMove(chained, STANDARD_RULES, 1, () => [2]);
  const [second] = playMove(chained, STANDARD_RULES, first.toCell, () => [4]);

  expect(moveOf("A", 7, [first, second])).toEqual({
    ...first,
    playerId: "A",
    moveNumber: 7,
    toCell: 57,
    throws: [first, second],
  });
});

/** Plays a move with every sequence of dice that it asks for, and adds up the chance of each final cell. */
function playEveryWay(board, rules, fromCell, dice = [], chances = new Map()) {
  const ways = everyThrow(rules);
  for (const next of ways) {
    const thrown = [...dice, next];
    const throws = playMove(board, rules, fromCell, (index) => thrown[index]);
    if (!throws) {
      playEveryWay(board, rules, fromCell, thrown, chances);
      continue;
    }

    const { toCell } = throws.at(-1);
    chances.set(toCell, (chances.get(toCell) ?? 0) + ways.length ** -thrown.length);
  }
  return chances;
}

test("the solver's moves are those that a game plays, with the same chances", () => {
  const property = fc.property(anyValidBoard, fc.nat(), ({ board, rules }, pick) => {
    const fromCell = pick % board.size;
    const { toCells, chances } = possibleMoves(board, rules)(fromCell);
    const played = playEveryWay(board, rules, fromCell);

    expect(new Set(toCells)).toEqual(new Set(played.keys()));
    for (const [toCell, chance] of played) {
      const listed = chances.filter((_, move) => toCells[move] === toCell);
      expect(listed.reduce((sum, part) => sum + part)).toBeCloseTo(chance, 12);
    }
  });

  fc.assert(property, { seed: 1, numRuns: 200 });
});
