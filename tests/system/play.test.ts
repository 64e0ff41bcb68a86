import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { LaddersProcess, needProgram, runLadders, temporaryFolder } from "../stack/index.js";
import { openTerminal } from "../support/terminal.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const SAMPLE_FILE = pathOf("fixtures/console/sample.in.txt");
const SAMPLE = readFileSync(SAMPLE_FILE, "utf8");
const ROLLS = readFileSync(pathOf("fixtures/console/sample.rolls.txt"), "utf8");
const OUTPUT = readFileSync(pathOf("fixtures/console/sample.out.txt"), "utf8");

const EMPTY_BOARD = "0\n0\n2\nAnn\nBen\n";
const moved = (name, roll, from, to) =>
  `${name} rolled a dice and got ${roll} and move from ${from} to ${to}\n`;

test("the sample game prints its lines byte for byte, from a file or a pipe", async () => {
  const outcome = { code: 0, stdout: OUTPUT, stderr: "" };

  expect(await runLadders(["play", SAMPLE_FILE, "--rolls", ROLLS])).toMatchObject(outcome);
  expect(await runLadders(["play", "--rolls", `${ROLLS},6,6`], { input: SAMPLE })).toMatchObject(outcome);
});

test("overshoots are printed on request", async () => {
  const { stdout } = await runLadders(["play", SAMPLE_FILE, "--rolls", ROLLS, "--show-overshoots"]);

  expect(stdout.match(/from 97 to 97/g)).toHaveLength(3);
  expect(stdout.replace(/.* from 97 to 97\n/g, "")).toBe(OUTPUT);
});

test.each([
  ["--dice 2 --rolls 3,4,1,1,6,6", moved("Ann", 7, 0, 7) + moved("Ben", 2, 0, 2) + moved("Ann", 12, 7, 8)],
  ["--faces 8 --rolls 8", moved("Ann", 8, 0, 8)],
  [
    "--overshoot bounce --rolls 6,1,4,1,2",
    moved("Ann", 6, 0, 6) +
      moved("Ben", 1, 0, 1) +
      moved("Ann", 4, 6, 6) +
      moved("Ben", 1, 1, 2) +
      moved("Ann", 2, 6, 8),
  ],
])("a game on 8 cells follows %s", async (flags, moves) => {
  const { stdout } = await runLadders(["play", "--size", "8", ...flags.split(" ")], { input: EMPTY_BOARD });

  expect(stdout).toBe(`${moves}Ann has won the game.\n`);
});

test("every house rule has its flag, on a named board", async () => {
  const rules = "--roll-again --third-in-a-row end --entry-rolls 3,6 --bump --places";
  const flags = `--board quick --players Ann,Ben,Cleo --rolls 1,3,3,6,6,6,1 ${rules}`;

  expect(await runLadders(["play", ...flags.split(" ")])).toMatchObject({
    stdout: [
      moved("Ann", 1, 0, 0),
      moved("Ben", 3, 0, 16),
      moved("Cleo", 3, 0, 16),
      "Cleo sent Ben back from 16 to 0\n",
      moved("Ann", 6, 0, 6),
      moved("Ann", 6, 6, 23),
      moved("Ann", 6, 23, 23),
      moved("Ben", 1, 0, 0),
    ].join(""),
    stderr: expect.stringContaining("ran out before Cleo's move 2"),
  });
});

test("rolls that run out are an error after the moves so far", async () => {
  expect(await runLadders(["play", "--rolls", "4"], { input: EMPTY_BOARD })).toMatchObject({
    code: 2,
    stdout: moved("Ann", 4, 0, 4),
    stderr: expect.stringContaining("--rolls ran out before Ben's move 1"),
  });
});

test.each([
  [["--rolls", "1,7"], EMPTY_BOARD, /number 2 is "7", but a die shows 1 to 6/],
  [["--dice", "2", "--overshoot", "stay"], EMPTY_BOARD, /unwinnable: a piece on cell 99/],
  [["--size", "1"], EMPTY_BOARD, /from 2 to 10000/],
  [["missing.txt"], "", /can't read missing.txt: no such file/],
  [["--third-in-a-row", "end"], EMPTY_BOARD, /--third-in-a-row needs the roll-again rule/],
  [["--step"], EMPTY_BOARD, /can't be piped in/],
  [[], "0\n0\n", /names no players/],
  [[], `100\n${SAMPLE}`, /line 1: .*size goes in --size/],
])("play %j refuses bad input with nothing on stdout", async (flags, input, message) => {
  expect(await runLadders(["play", ...flags], { input })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("input over 1 MB is refused without waiting for its end", async () => {
  const play = new LaddersProcess(["play"]);
  play.child.stdin.write("#".repeat(1_000_001));

  expect(await play.ended).toMatchObject({ code: 2, stderr: expect.stringContaining("over 1 MB") });
});

test("the seed that a random game names repeats it, with a hundred players", async () => {
  const flags = [
    "play",
    "--random-board",
    "--players",
    Array.from({ length: 100 }, (_, index) => `P${index}`).join(),
  ];
  const first = await runLadders(flags);
  const [, seed] = /--seed (\w+)/.exec(first.stderr);

  expect(first.stdout).toMatch(/^P99 rolled.* to 100\nP\d+ has won the game\.\n$/ms);
  expect((await runLadders([...flags, "--seed", seed])).stdout).toBe(first.stdout);
});

test("a game that nobody wins in 10,000 moves is abandoned", async () => {
  const snakes = Array.from({ length: 49 }, (_, index) => `${2 * index + 2} 1`);
  const input = ["49", ...snakes, "0", "2", "Ann", "Ben"].join("\n");

  expect(await runLadders(["play", "--faces", "2", "--seed", "a"], { input })).toMatchObject({
    code: 1,
    stderr: "ladders: Nobody won in 10000 moves, so the game was abandoned\n",
  });
});

test.skipIf(!needProgram("tmux"))(
  "at a terminal the questions and answers make the sample dialogue",
  async () => {
    const { screen, press } = openTerminal('"$@"', ["play", "--rolls", ROLLS], { columns: 100, rows: 100 });

    let dialogue = "";
    for (const line of SAMPLE.trimEnd().split("\n")) {
      const [, question, answer] = /^(Enter \D*)?(.*)$/.exec(line);
      await expect.poll(screen).toContain((dialogue + (question ?? "")).trimEnd().split("\n").at(-1));

      if (answer) press(answer, "Enter");
      dialogue += `${line.trimEnd()}\n`;
    }

    await expect.poll(screen).toBe((dialogue + OUTPUT).trimEnd());
  },
);

test.skipIf(!needProgram("tmux"))(
  "a game printed at a terminal mentions --step, which waits for Enter",
  async () => {
    const file = join(temporaryFolder(), "game.yaml");
    writeFileSync(file, "size: 9\nladders: [[2, 7]]\nplayers: [Ann, Ben]");
    const script = '"$@" --seed a; "$@" --step --roll-again --rolls 2,6,3';
    const { screen, press } = openTerminal(script, ["play", file], { columns: 100, rows: 200 });

    await expect
      .poll(screen)
      .toMatch(/has won the game.\nnote: with --step.*2↑7.*Ann, press Enter to roll$/s);
    press("Enter");
    await expect
      .poll(screen)
      .toMatch(/1 Ann on 7 +2 Ben on 0\nAnn rolled .* 0 to 7\nBen, press Enter to roll$/);
    press("Enter");
    await expect.poll(screen).toMatch(/Ben rolled .* 0 to 6\nBen, press Enter to roll again$/);
    press("Enter");
    await expect.poll(screen).toMatch(/Ben on 9\nBen rolled .* 6 to 9\nBen has won the game.$/);
  },
);
