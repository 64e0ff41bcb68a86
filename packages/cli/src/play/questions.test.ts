import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { Prompter } from "./prompter.js";
import { askBoard, askPlayers } from "./questions.js";

/** A prompter at which these lines are typed, and all that it says. */
function typing(...answers) {
  const said = [];
  const input = Readable.from(answers.map((answer) => `${answer}\n`));
  return { prompter: new Prompter(input, { write: (text) => said.push(text) }), said };
}

test("a bad answer is explained and asked for again, and the good ones before it are kept", async () => {
  const { prompter, said } = typing("two", "2", "88 16", "5 50", "50 5", "0");

  const { board } = await askBoard(prompter, {});

  expect(board.snakes.map(({ head }) => head)).toEqual([88, 50]);
  expect(said).toEqual([
    "Enter no. of snakes : ",
    'snakes: expected their number, such as "3", but found "two"\n',
    "Enter no. of snakes : ",
    "Enter head and tail position of each snake\n",
    "snake 2 of 2: snake 5 -> 50 must lead down; give a snake's head first, and a ladder's foot\n",
    "Enter head and tail position of each snake\n",
    "Enter no. of Ladders : ",
  ]);
});

test("an unwinnable board is asked for anew", async () => {
  const { prompter, said } = typing("1", "5 1", "0", "0", "0");

  expect(await askBoard(prompter, { faces: 1 })).toMatchObject({ shortestMoves: 100 });
  expect(said.slice(3, 5)).toEqual([
    expect.stringMatching(/^the board is unwinnable/),
    "Enter no. of snakes : ",
  ]);
});

test("options that no board could meet are refused before the first question", async () => {
  const { prompter, said } = typing("0", "0");

  await expect(askBoard(prompter, { size: 4, overshoot: "bounce" })).rejects.toThrow(/could bounce off/);
  expect(said).toEqual([]);
});

test("no players and a repeated name are asked for again", async () => {
  expect(await askPlayers(typing("0", "2", "Ann", "Ann", "", "007").prompter)).toEqual(["Ann", "007"]);
});

test("the end of the input ends the questions", async () => {
  await expect(askPlayers(typing("2", "Ann").prompter)).rejects.toThrow("the input ended");
});
