import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  isBlockedAtEntry,
  isBlockedByOvershoot,
  isThirdInARow,
  moveOf,
  movePiece,
  playMove,
  throwsAgain,
} from "./move.js";
import { moveChances } from "./move-chances.js";
import { moveGraph } from "./move-graph.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { namedBoard } from "./named-boards.js";
import { anyPlayableHouseBoard, anyValidBoard, boardOf, playEveryWay } from "./testing/boards.js";

const CLASSIC = namedBoard("classic");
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

/** Each throw of a move on the classic board, as "from>to". */
function play(given, fromCell, ...dice) {
  const throws = playMove(
    CLASSIC,
    moveRules(given),
    fromCell,
    (index) => dice[index] && [dice[index]].flat(),
  );
  return throws?.map((thrown) => `${thrown.fromCell}>${thrown.toCell}`).join(" ");
}

describe("rolling again", () => {
  const rollAgain = true;

  test("follows the highest face of one die, from wherever a jump led", () => {
    expect(play({ rollAgain }, 10, 6, 6, 5, 1)).toBe("10>6 6>12 12>17");
    expect(play({}, 10, 6, 6)).toBe("10>6");
  });

  test("follows equal faces of several dice, however low", () => {
    expect(play({ rollAgain, diceCount: 3 }, 10, [1, 1, 1], [6, 6, 5])).toBe("10>13 13>30");
  });

  test("follows a throw that couldn't move the piece, but not one that won", () => {
    expect(play({ rollAgain }, 97, 6, 2)).toBe("97>97 97>99");
    expect(play({ rollAgain, entryRolls: [1] }, 0, 6, 1)).toBe("0>0 0>38");
    expect(play({ rollAgain }, 74, 6, 6)).toBe("74>100");
  });

  test("stops after 100 throws", () => {
    expect(playMove(CLASSIC, moveRules({ rollAgain }), 97, () => [6])).toHaveLength(100);
  });

  test("gives no move if the dice run out in the middle of it", () => {
    expect(play({ rollAgain }, 0, 6)).toBeUndefined();
  });
});

describe("the third throw in a row", () => {
  test.each([
    ["backToStart", 0],
    ["cancelMove", 2],
    ["endMove", 14],
  ])("under %s shows its dice, isn't played, and leaves the piece on %i", (thirdInARow, toCell) => {
    const rules = moveRules({ rollAgain: true, thirdInARow });
    const throws = playMove(CLASSIC, rules, 2, () => [6]);

    expect(throws[2]).toEqual({ dice: [6], roll: 6, fromCell: 14, landedCell: 14, toCell, jumps: [] });
    expect(throws.map((thrown, index) => isThirdInARow(rules, thrown, index))).toEqual([false, false, true]);
    expect(throws.map((thrown, index) => throwsAgain(CLASSIC, rules, thrown, index))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("isn't played even if it would win, while any other third throw is", () => {
    const rules = { rollAgain: true, thirdInARow: "endMove" };

    expect(play(rules, 82, 6, 6, 6)).toBe("82>88 88>94 94>94");
    expect(play(rules, 82, 6, 6, 4)).toBe("82>88 88>94 94>78");
  });
});

test("only an entry roll takes a piece off the start cell, also after a snake has brought it back", () => {
  const board = boardOf("9>1", { startCell: 1 });
  const rules = moveRules({ entryRolls: [1, 6] });

  expect([1, 2, 6].map((roll) => movePiece(board, rules, 1, roll).toCell)).toEqual([2, 1, 7]);
  expect(isBlockedAtEntry(board, rules, { fromCell: movePiece(board, rules, 7, 2).toCell, roll: 2 })).toBe(
    true,
  );
  expect(isBlockedAtEntry(board, rules, { fromCell: 2, roll: 2 })).toBe(false);
});

test.each([
  ["plain", anyValidBoard],
  ["house", anyPlayableHouseBoard],
])("under %s rules the analysis has the moves that a game plays, with the same chances", (_, anyBoard) => {
  const property = fc.property(anyBoard, fc.nat(), ({ board, rules }, pick) => {
    const graph = moveGraph(board, rules);
    const fromCell = graph.restingCells[pick % graph.restingCells.length];
    const before = new Float64Array(board.size + 1).fill(1, fromCell, fromCell + 1);
    const after = new Float64Array(board.size + 1);
    moveChances(graph)(before, after, () => 0);

    const played = playEveryWay(board, rules, fromCell);
    for (const [cell, chance] of after.entries()) {
      // As a ratio, since a move of 100 throws has a tiny chance.
      if (played.has(cell)) expect(chance / played.get(cell)).toBeCloseTo(1, 10);
      else expect(chance).toBe(0);
    }
  });

  fc.assert(property, { seed: 1, numRuns: 150 });
});
