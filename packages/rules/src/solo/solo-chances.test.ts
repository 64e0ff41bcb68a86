import { expect, test } from "vitest";
import { moveRules } from "../board/move-rules.js";
import { namedBoard } from "../board/named-boards.js";
import { playSolo } from "./play-solo.js";
import { soloChances } from "./solo-chances.js";

const GAMES = 10_000;

const plain = { size: 10, startCell: 0, snakes: [], ladders: [] };
const prizes = [
  { id: "near", cells: [2, 16] },
  { id: "far", cells: [28] },
  { id: "home", cells: [30] },
  { id: "consolation", cells: [] },
];

test("chances are those that can be counted by hand", () => {
  const setup = { board: plain, rules: moveRules(), rolls: 2, prizes: [{ id: "mug", cells: [3] }] };
  // A 3 at once, or 1 and 2 in either order.
  expect(soloChances(setup).prizes.get("mug")).toBeCloseTo(1 / 6 + 2 / 36, 15);
});

test("a move that goes nowhere wins nothing, though coming back to the cell does", () => {
  const setup = { board: plain, rules: moveRules(), rolls: 3, prizes: [{ id: "mug", cells: [8] }] };
  expect(soloChances(setup, 8).prizes.get("mug")).toBe(0);

  // From 8, a 3 bounces to 9, a 5 to 7 and a 6 to 6, and a 1 leads to 9. A 4 bounces back onto 8.
  const bouncing = { ...setup, rules: moveRules({ overshoot: "bounce" }), rolls: 2 };
  expect(soloChances(bouncing, 8).prizes.get("mug")).toBeCloseTo((1 + 1 + 2 + 2) / 36, 15);
});

test.each([
  ["the standard rules", {}, 0],
  ["a start on a prize, near the end", {}, 28],
  ["bouncing", { overshoot: "bounce" }, 28],
  ["two dice and entry rolls", { diceCount: 2, entryRolls: [2, 7] }, 0],
  ["rolling again", { rollAgain: true, diceFaces: 3 }, 16],
  ["a third throw that cancels the move", { rollAgain: true, diceFaces: 2, thirdInARow: "cancelMove" }, 16],
  ["a third throw that leads to the start", { rollAgain: true, diceFaces: 2, thirdInARow: "backToStart" }, 2],
])("the published chances are those of many played games, with %s", (_, rules, fromCell) => {
  const setup = { board: namedBoard("quick"), rules: moveRules(rules), rolls: 6, prizes };
  const wins = new Map();
  for (let game = 0; game < GAMES; game++) {
    const { prizeId } = playSolo(setup, fromCell, {
      diceSeed: "5a".repeat(32),
      playerId: "ann",
      clientSeed: `${game}`,
    });
    wins.set(prizeId, (wins.get(prizeId) ?? 0) + 1);
  }

  const chances = soloChances(setup, fromCell).prizes;
  expect([...chances.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
  for (const [id, chance] of chances) {
    const deviation = Math.sqrt(GAMES * chance * (1 - chance));
    expect(Math.abs((wins.get(id) ?? 0) - GAMES * chance), id).toBeLessThanOrEqual(3.5 * deviation);
  }
});
