import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { terminalBoard } from "./terminal-board.js";

const board = { size: 8, startCell: 0, snakes: [{ head: 7, tail: 1 }], ladders: [{ bottom: 2, top: 6 }] };
const plain = (...args) => terminalBoard(...args).map(stripVTControlCharacters);

test("the board winds upwards, with each piece below its cell", () => {
  const pieces = [
    { cell: 4, mark: "A" },
    { cell: 4, mark: "B" },
    { cell: 0, mark: "C" },
  ];

  expect(plain(board, { pieces })).toEqual([
    "┌──────┬──────┬──────┐",
    "│7↓1   │8     │      │",
    "├──────┼──────┼──────┤",
    "│6     │5     │4     │",
    "├──────┼──────┼──AB──┤",
    "│1     │2↑6   │3     │",
    "└──────┴──────┴──────┘",
    " Start C",
  ]);
});

test("a crowd on one cell doesn't widen it", () => {
  const pieces = [..."ABCDEFGH"].map((mark) => ({ cell: 1, mark }));

  expect(plain(board, { pieces })).toContain("└ABCDE+┴──────┴──────┘");
});

test("a large board winds in rows that fit the terminal", () => {
  const lines = plain({ ...board, size: 10_000, ladders: [{ bottom: 9999, top: 10_000 }] }, { maxWidth: 80 });

  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([78]));
  expect(lines.join("")).toContain("9999↑10000");
});
