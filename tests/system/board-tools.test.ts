import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateBoard, moveRules } from "@ladders/rules";
import { expect, test } from "vitest";
import { runLadders, temporaryFolder } from "../stack/index.js";

const SAMPLE_FILE = fileURLToPath(new URL("fixtures/console/sample.in.txt", import.meta.url));

async function board(args, input = "") {
  const outcome = await runLadders(["board", ...args], { input });
  expect(outcome).toMatchObject({ code: 0, stderr: "" });
  return outcome.stdout;
}

test("solve walks the shortest game, roll by roll", async () => {
  expect(await board(["solve"], "1\n51 30\n2\n2 50\n31 100")).toBe(
    [
      "The shortest game takes 3 moves.",
      "  1. roll 2: from 0 to 2, up a ladder to 50",
      "  2. roll 1: from 50 to 51, down a snake to 30",
      "  3. roll 1: from 30 to 31, up a ladder to 100\n",
    ].join("\n"),
  );
});

test("the sample board takes 5 moves, or 2 with single jumps", async () => {
  expect(await board(["solve", SAMPLE_FILE])).toContain("takes 5 moves");
  expect(await board(["solve", SAMPLE_FILE, "--single-jump"])).toContain("takes 2 moves");
});

test("traps and unsolvable boards are results, not errors", async () => {
  expect(await board(["solve", "--faces", "1"], "1\n5 1\n0")).toMatch(/^Unsolvable/);
  expect(await board(["analyze", "--dice", "2", "--overshoot", "stay"], "{}")).toMatch(
    /reached: 99\.\nA game might never end/,
  );
});

test("each tool's JSON carries the board and its rules into the next", async () => {
  const generated = await board(["generate", "--seed", "a", "--size", "30", "--dice", "2", "--snakes", "0"]);
  const analyzed = await board(["analyze", "--json"], await board(["solve", "--json"], generated));

  expect(JSON.parse(analyzed)).toMatchObject({
    ...generateBoard("a", { size: 30, snakeCount: 0 }, moveRules({ diceCount: 2 })),
    rules: { overshoot: "OVERSHOOT_WIN", diceCount: 2 },
  });
  expect(await board(["draw"], analyzed)).toMatch(/^┌.*│30 .*┘\n$/s);
  expect((await runLadders(["play", "--players", "Ann,Ben"], { input: analyzed })).stdout).toMatch(
    /to 30\n\w+ has won/,
  );
});

test("analyze gives the length, a histogram, the bumper chances and the payouts", async () => {
  // A coin decides each move, so every figure is a sum of powers of a half.
  const report = await board(["analyze", "--faces", "2"], '{"size": 2, "startCell": 1}');

  expect(report).toContain("expected to take 2.00 moves; the median is 1 and the mode 1.");
  expect(report).toMatch(/ 1 +50\.00% +█{48}\n +2 +25\.00% +█{24}\n/);
  expect(report).toMatch(/\$1,000 in 1 move +50\.00% +75\.00% +87\.50% +93\.75% +96\.88%\n/);
  expect(report).toMatch(/expected payout +\$779\.53 +\$1,236\.\d\d /);
});

test("house rules reach the analysis of the classic board through another tool's JSON", async () => {
  const solved = await board("solve --board classic --roll-again --third-in-a-row start --json".split(" "));

  expect(JSON.parse(solved).rules.thirdInARow).toBe("THIRD_IN_A_ROW_BACK_TO_START");
  expect(JSON.parse(await board(["analyze", "--json"], solved)).expectedMoves).toBeCloseTo(34.775706, 6);
});

test("solve shows each throw of a move, on a board in two files", async () => {
  const [snakes, ladders] = ["snakes.csv", "ladders.txt"].map((name) => join(temporaryFolder(), name));
  writeFileSync(snakes, "tail,head\n1,8\n");
  writeFileSync(ladders, "6 15\n");

  expect(await board(["solve", snakes, ladders, "--size", "20", "--roll-again"])).toBe(
    "The shortest game takes 1 move.\n  1. roll 6: from 0 to 6, up a ladder to 15; roll 5: from 15 to 20\n",
  );
});

test("generate --tidy gives the rules' tidy board", async () => {
  expect(JSON.parse(await board(["generate", "--seed", "a", "--tidy"])).board).toEqual(
    generateBoard("a", { tidy: true }, moveRules()).board,
  );
});

test.each([
  ["a table", "winner_cents: 100\nbumper_cents: [400]"],
  ["a campaign's terms", '{"id": "a", "prizeTable": {"winnerCents": 100, "bumperCents": [400]}}'],
])("analyze prices %s", async (_, terms) => {
  const file = join(temporaryFolder(), "terms");
  writeFileSync(file, terms);

  // Half of all games of one player take a single move.
  const report = await board(
    ["analyze", "--faces", "2", "--prize-table", file],
    '{"size": 2, "startCell": 1}',
  );
  expect(report).toMatch(
    /\$4 in 1 move +50\.00% .*\n +expected bumpers +\$2\.00 .*\n +expected payout +\$3\.00 /,
  );
});

test("draw writes an SVG file, with the shortest game if asked", async () => {
  const file = join(temporaryFolder(), "board.svg");

  expect(await board(["draw", SAMPLE_FILE, "--svg", file])).toBe("");
  expect(readFileSync(file, "utf8")).toMatch(/^<svg .*Snakes: 88 to 16.*<\/svg>\n$/);
  expect((await board(["draw", SAMPLE_FILE, "--svg", "--path"])).match(/<text/g)).toHaveLength(101 + 7 + 5);
});

test("draw doesn't overwrite a board that was named where the SVG's file goes", async () => {
  const file = join(temporaryFolder(), "board.json");
  writeFileSync(file, "{}");

  expect(await runLadders(["board", "draw", "--svg", file], { input: "{}" })).toMatchObject({ code: 2 });
  expect(readFileSync(file, "utf8")).toBe("{}");
});

test.each([
  [["generate", "--size", "10", "--snakes", "9"], "", "--snakes must be from 0 to 4, not 9"],
  [["analyze", "--size", "1001"], "{}", "takes up to 1000 cells"],
  [["draw"], "The shortest game takes 1 move.\n", "give JSON, YAML, CSV"],
  [["analyze", "--board", "quick", "--prize-table", "-"], "winner_cents: -1", "prize_table.winner_cents"],
])("board %j says what to change", async (args, input, message) => {
  expect(await runLadders(["board", ...args], { input })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

/** The files that a command loads, from the coverage report that V8 writes as it exits. */
async function loadedFiles(args) {
  const folder = temporaryFolder();
  const { code } = await runLadders(args, {
    env: { NODE_V8_COVERAGE: folder, LADDERS_DATA_DIR: temporaryFolder() },
  });
  expect(code).toBe(0);

  const scripts = readdirSync(folder).flatMap(
    (report) => JSON.parse(readFileSync(join(folder, report), "utf8")).result,
  );
  return scripts.filter(({ url }) => url.startsWith("file:")).map(({ url }) => fileURLToPath(url));
}

/** The packages behind those files. The bundler names the source of each part of a file in a comment. */
async function loadedPackages(args) {
  const sources = (await loadedFiles(args)).flatMap((file) =>
    file.includes("node_modules")
      ? file
      : (readFileSync(file, "utf8").match(/^\/\/ (node_modules|packages|services)\/\S+\.[jt]s$/gm) ?? []),
  );
  return new Set(
    sources.map((source) => /.*(?:node_modules|packages|services)\/((?:@[^/]+\/)?[^/]+)/.exec(source)[1]),
  );
}

test.each([
  ["play", SAMPLE_FILE],
  ["board", "generate"],
  ["board", "solve", SAMPLE_FILE],
  ["board", "analyze", SAMPLE_FILE],
  ["board", "draw", SAMPLE_FILE],
])("%s %s loads no server code", async (...args) => {
  const packages = await loadedPackages(args);

  expect(packages).toContain("rules");
  expect([
    "cli",
    "rules",
    "drawing",
    "back-office",
    "board-input",
    "contracts",
    "commander",
    "@noble/hashes",
    "@exodus/bytes",
    "fastest-levenshtein",
  ]).toEqual(expect.arrayContaining([...packages]));
});

test("--help loads no server code", async () => {
  const packages = await loadedPackages(["--help"]);

  expect(packages).toContain("commander");
  expect(["cli", "rules", "commander", "@noble/hashes", "fastest-levenshtein"]).toEqual(
    expect.arrayContaining([...packages]),
  );
});

test("server code is noticed in a command that does load it", async () => {
  expect([...(await loadedPackages(["token", "--subject", "ada"]))]).toEqual(
    expect.arrayContaining(["service-kit", "zod"]),
  );
});
