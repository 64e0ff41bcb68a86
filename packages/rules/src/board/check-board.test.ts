import { expect, test } from "vitest";
import { boardProblems, checkBoard, checkChainLengths } from "./check-board.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { boardOf } from "./testing/boards.js";

function refusalOf(board, rules = STANDARD_RULES) {
  try {
    checkBoard(board, rules);
  } catch ({ reason, message }) {
    return `${reason}: ${message}`;
  }
}

test("a ladder may start on cell 1 and end on the final cell, and jumps may share an end", () => {
  expect(refusalOf(boardOf("1>100 50>100 60>1 70>1"))).toBeUndefined();
});

test.each([
  [boardOf("", { size: 1 }), "the size must be from 2 to 10000, not 1"],
  [boardOf("", { size: 10_001 }), "the size must be from 2 to 10000, not 10001"],
  [boardOf("", { startCell: 100 }), "the start cell must be from 0 to 99, not 100"],
  [boardOf("", { startCell: -1 }), "the start cell must be from 0 to 99, not -1"],
  [boardOf("1>0"), "snake 1 -> 0 has an end outside cells 1 to 100"],
  [boardOf("5>101"), "ladder 5 -> 101 has an end outside cells 1 to 100"],
  [boardOf("5>7.5"), "ladder 5 -> 7.5 has an end outside cells 1 to 100"],
  [boardOf("100>5"), "snake 100 -> 5 starts on the final cell"],
  [{ ...boardOf(), snakes: [{ head: 1, tail: 1 }] }, "snake 1 -> 1 must lead down"],
  [{ ...boardOf(), ladders: [{ bottom: 9, top: 3 }] }, "ladder 9 -> 3 must lead up"],
  [boardOf("50>5 50>60"), "cell 50 starts both snake 50 -> 5 and ladder 50 -> 60"],
  [boardOf("90>50 50>5 5>20 20>50"), "the jumps 50 -> 5 -> 20 -> 50 form a cycle"],
])("a problem names its cells: %#", (board, message) => {
  expect(refusalOf(board)).toBe(`INVALID_BOARD: ${message}`);
});

test("a cycle is harmless with single jumps", () => {
  expect(refusalOf(boardOf("50>5 5>50"), moveRules({ singleJump: true }))).toBeUndefined();
});

test("bouncing needs a board as long as the largest roll", () => {
  const rules = moveRules({ overshoot: "bounce", diceCount: 2 });

  expect(refusalOf(boardOf("", { size: 12 }), rules)).toBeUndefined();
  expect(refusalOf(boardOf("", { size: 11 }), rules)).toBe(
    "INVALID_BOARD: a roll of 12 could bounce off a board of 11 cells",
  );
});

test("dice that don't exist are a problem with the request, not with the board", () => {
  expect(refusalOf(boardOf(), moveRules({ diceCount: 5 }))).toBe(
    "INVALID_REQUEST: rules.dice_count must be from 1 to 4, not 5",
  );
  expect(refusalOf(boardOf(), moveRules({ diceFaces: -1 }))).toBe(
    "INVALID_REQUEST: rules.dice_faces must be from 1 to 20, not -1",
  );
});

test("all problems come at once, each with the jumps to blame", () => {
  const problems = boardProblems(boardOf("100>5 30>10 8>200 10>30"), STANDARD_RULES);

  expect(
    problems.map(({ kind, jumps }) => [kind, ...jumps.map((jump) => `${jump.kind} ${jump.index}`)]),
  ).toEqual([
    ["finalCell", "snake 0"],
    ["offBoard", "ladder 0"],
    ["cycle", "snake 1", "ladder 1"],
  ]);
});

test("the problems that don't fit in a message are counted", () => {
  const snakes = Array.from({ length: 5000 }, (_, index) => ({ head: 200 + index, tail: 1 }));
  const message = refusalOf({ ...boardOf(), snakes });
  const listed = message.match(/snake/g).length;

  expect(message.length).toBeLessThan(800);
  expect(message).toMatch(new RegExp(`; and ${5000 - listed} more$`));
});

test("a very long cycle is named by its first cells", () => {
  const climb = Array.from({ length: 9000 }, (_, index) => `${index + 1}>${index + 2}`).join(" ");

  expect(refusalOf(boardOf(`${climb} 9001>1`, { size: 10_000 }))).toBe(
    "INVALID_BOARD: the jumps 9001 -> 1 -> 2 -> 3 -> 4 -> 5 -> 6 -> 7 -> 8 -> 9 -> 10 -> 11 -> ... -> 9001 form a cycle",
  );
});

test.each([
  [{}, 100],
  [{ rollAgain: true }, 10],
])("a game under %j may chain %i jumps, and no more", (given, limit) => {
  const check = (length) => {
    const chain = Array.from({ length }, (_, index) => `${index + 1}>${index + 2}`).join(" ");
    checkChainLengths(boardOf(chain, { size: 200 }), moveRules(given));
  };

  expect(() => check(limit)).not.toThrow();
  expect(() => check(limit + 1)).toThrow(`over ${limit} jumps follow one another from cell 1`);
});
