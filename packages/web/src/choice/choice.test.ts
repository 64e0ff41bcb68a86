import { moveRules } from "@ladders/rules";
import { expect, test } from "vitest";
import { boardOfChoice, STANDARD_CHOICE } from "./choice.js";
import { describeRules } from "./describe-rules.js";
import { readFile, readOwnBoard } from "./read-own-board.js";
import "../language/testing/speak-english.js";

const BOARD = {
  size: 100,
  startCell: 0,
  snakes: [{ head: 88, tail: 16 }],
  ladders: [{ bottom: 3, top: 95 }],
};
const CSV = "from,to\r\n88,16\r\n3,95\r\n";

const own = async (text, changes = {}) =>
  boardOfChoice({ ...STANDARD_CHOICE, boardKind: "own", ownBoard: await readOwnBoard(text), ...changes });

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${CSV}`)],
  ["UTF-16", Buffer.from(`\ufeff${CSV}`, "utf16le")],
])("a file in %s gives its board", async (_, bytes) => {
  const { text } = await readFile(new File([bytes], "ours.csv"));

  expect(await own(text)).toEqual({ board: BOARD });
});

test.each([
  [new Uint8Array(1_000_001), "ours is over 1 MB, which no board needs"],
  [Buffer.from("PK\x03\x04\0\0workbook"), "ours isn't text; save it as plain text in UTF-8"],
])("a file that can't be a board is refused by name", async (bytes, problem) => {
  expect(await readFile(new File([bytes], "ours"))).toEqual({ problem });
});

test.each([
  [
    "3 95\n120 16",
    "line 2: snake 120 -> 16 has an end outside cells 1 to 100; correct the cell, or set Cells",
  ],
  ["Board size: 64\n3 9", "a board's size goes in Cells"],
  [
    "3 95\n95 3",
    /^line 2, line 1: .* cycle; change one of them, or choose the house rule of one jump a throw$/,
  ],
  ["94 1\n95 1\n96 1\n97 1\n98 1\n99 1", /can never reach the last cell\. .* the house rules\.$/],
  ['{"rules": {"diceCount": 5}}', "rules.dice_count must be from 1 to 4, not 5"],
])("%j is refused with advice that fits the page", async (text, problem) => {
  expect((await own(text)).problem).toMatch(problem);
});

test("following that advice gives a board", async () => {
  expect((await own("3 95\n120 16", { ownSize: 144 })).board.size).toBe(144);
  expect((await own("3 95\n95 3", { rules: moveRules({ singleJump: true }) })).board.snakes).toHaveLength(1);
});

test("a text's rules are taken over, and put in plain words", async () => {
  const rules = { dice_count: 2, roll_again: true, third_in_a_row: "cancel_move", entry_rolls: [7, 2, 12] };
  const read = await readOwnBoard(JSON.stringify({ board: BOARD, rules }));

  expect(describeRules(read.rules, { bump: true, playForPlaces: false })).toEqual([
    "You throw 2 dice of 6 faces.",
    "You need 2, 7 or 12 to leave the start.",
    "A double earns another throw.",
    "The third in a row undoes your whole turn.",
    "Roll past the last cell, and you win anyway.",
    "Land on a piece, and it goes back to the start.",
  ]);
  expect((await readOwnBoard(CSV)).rules).toBeUndefined();
});

test("a generated board stays as it is while the house rules change, unless they make it unwinnable", () => {
  const generated = (rules) => boardOfChoice({ ...STANDARD_CHOICE, seed: "a", rules: moveRules(rules) });

  expect(generated({ rollAgain: true }).board.snakes).toEqual(generated({}).board.snakes);
  expect(generated({ diceCount: 4, overshoot: "stay" }).problem).toMatch(
    /can never reach the last cell\. Choose other dice or another finish\.$/,
  );
});
