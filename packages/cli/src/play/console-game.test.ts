import { moveRules } from "@ladders/rules";
import { expect, test } from "vitest";
import { consoleThrows, givenDice } from "./console-game.js";

const moved = (name, roll, from, to) =>
  `${name} rolled a dice and got ${roll} and move from ${from} to ${to}`;

function play(rolls, { size, names = ["Ann", "Ben"], tableRules, ...given }) {
  const board = { size, startCell: 0, snakes: [], ladders: [] };
  const rules = moveRules(given);
  const dice = givenDice(rolls, rules);

  return [
    ...consoleThrows({ board, rules, tableRules, shortestMoves: 1, names, dice, showOvershoots: false }),
  ];
}

const linesOf = (throws) => throws.flatMap(({ lines }) => lines);

test("one player may play alone", () => {
  expect(linesOf(play("2,3", { size: 5, names: ["Ann"] }))).toEqual([
    moved("Ann", 2, 0, 2),
    moved("Ann", 3, 2, 5),
    "Ann has won the game.",
  ]);
});

test.each([
  ["backToStart", 0],
  ["cancelMove", 1],
  ["endMove", 13],
])("each throw has a line, and so has a third six under %s that would overshoot", (thirdInARow, cell) => {
  const rolls = "1,2,6,6,6,6,6,1";

  expect(linesOf(play(rolls, { size: 15, rollAgain: true, thirdInARow })).slice(2, 6)).toEqual([
    moved("Ann", 6, 1, 7),
    moved("Ann", 6, 7, 13),
    moved("Ann", 6, 13, cell),
    moved("Ben", 6, 2, 8),
  ]);
});

test("a roll that doesn't enter is printed", () => {
  expect(linesOf(play("3,6", { size: 6, entryRolls: [6] }))).toEqual([
    moved("Ann", 3, 0, 0),
    moved("Ben", 6, 0, 6),
    "Ben has won the game.",
  ]);
});

test("a bump follows the throw that made it", () => {
  const tableRules = { bump: true, playForPlaces: false };
  const throws = play("2,1,4,5,6,2", { size: 8, rollAgain: true, tableRules });

  expect(throws[3]).toMatchObject({
    lines: [moved("Ben", 5, 1, 6), "Ben sent Ann back from 6 to 0"],
    cells: [0, 6],
  });
  expect(throws.slice(4)).toMatchObject([
    { lines: [moved("Ann", 6, 0, 6), "Ann sent Ben back from 6 to 0"], cells: [6, 0], isFirstOfMove: true },
    { lines: [moved("Ann", 2, 6, 8), "Ann has won the game."], cells: [8, 0], isFirstOfMove: false },
  ]);
});

test("a game for places goes on until one player is left", () => {
  const tableRules = { bump: false, playForPlaces: true };

  expect(linesOf(play("1,4,4", { size: 4, names: ["Ann", "Ben", "Cleo"], tableRules }))).toEqual([
    moved("Ann", 1, 0, 1),
    moved("Ben", 4, 0, 4),
    "Ben has won the game.",
    moved("Cleo", 4, 0, 4),
    "Cleo has finished in place 2.",
  ]);
});
