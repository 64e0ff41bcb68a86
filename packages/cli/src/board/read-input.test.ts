import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { validatePlayers } from "../play/players.js";
import { parseInput } from "./read-input.js";
import { validateBoard } from "./validate-board.js";

const BARE = "2\n88 16\n95 53\n1\n3 95\n2\nJosé\nMary Ann\n";
const BOARD = {
  size: 100,
  startCell: 0,
  snakes: [
    { head: 88, tail: 16 },
    { head: 95, tail: 53 },
  ],
  ladders: [{ bottom: 3, top: 95 }],
};
const GAME = { board: BOARD, names: ["José", "Mary Ann"], notes: [] };

function read(content, options = {}) {
  const input = parseInput(Buffer.from(content), { boardIsOptional: options.randomBoard });
  const { board, rules } = validateBoard(input, options);
  return { board, rules, names: input.players && validatePlayers(input.players), notes: input.notes };
}

describe("text", () => {
  test.each([
    ["bare counts", BARE],
    [
      "the pasted dialogue",
      "Enter no. of snakes : 2\nEnter head and tail position of each snake\n88 16\n95 53\nEnter no. of Ladders : 1\nEnter\u00a0start and end position\u00a0of\u00a0each ladder\n3 95\nEnter no. of players : 2\nEnter name of each player \nJosé\nMary Ann",
    ],
    ["labels in any order and case", "PLAYERS 2\nJosé\nMary Ann\nLadders 1\n3 95\nsnakes: 2\n88 16\n95 53"],
    ["counts before or below their labels", "2 snakes\n88 16\n95 53\nLadders:\n1\n3 95\n2\nJosé\nMary Ann"],
    ["labels without counts", "Snakes\nhead,tail\n88 16\n95 53\nLadders\n3 95\nPlayers\nJosé\nMary Ann"],
    ...[",", ";", " -> ", "\t", ", ", "→", "-", " to ", "\u00a0"].map((separator) => [
      `pairs joined by ${JSON.stringify(separator)}`,
      BARE.replace(/(?<=\d) /g, separator),
    ]),
    ["CRLF and trailing spaces", BARE.replaceAll("\n", "  \r\n")],
    ["CR alone", BARE.replaceAll("\n", "\r")],
    ["blank lines and no last newline", BARE.replaceAll("\n", "\n\n").trim()],
    ["a byte-order mark", `\ufeff${BARE}`],
    ["UTF-16", Buffer.from(`\ufeff${BARE}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${BARE}`, "utf16le").swap16()],
    ["UTF-16 without a mark", Buffer.from(BARE, "utf16le")],
    ["a title", `[Snakes and Ladders]\n=====\n${BARE}`],
    ["comments", `# ours\n${BARE.replace("88 16", "88 16 #long").replace("José", "José # the host")}#end`],
    ["a Markdown fence", `\`\`\`text\n${BARE}\`\`\``],
    [
      "a spreadsheet's quotes and padding",
      '"",""\n2,\n"88","16"\n95.0,53.0\n1,\n3,95\n2,\n"José",\nMary Ann,',
    ],
    ["full-width digits", BARE.replace("88 16", "８８　１６")],
  ])("reads the same with %s", (_, content) => {
    expect(read(content)).toMatchObject(GAME);
  });

  test.each([
    [
      "unlabelled ladders come first",
      "1\n3 95\n2\n88 16\n95 53\n2\nJosé\nMary Ann",
      /read as the ladders, then/,
    ],
    ["the file isn't UTF-8", Buffer.from(BARE, "latin1"), /Windows-1252/],
    ["a title holds a number", `Dice: 2\n${BARE}`, /line 1 was skipped as a title/],
  ])("comes with a note when %s", (_, content, note) => {
    expect(read(content)).toMatchObject({ ...GAME, notes: [expect.stringMatching(note)] });
  });

  test.each([
    ["Åsa\nÑuño", ["Åsa", "Ñuño"]],
    ["O\x92Neil\n\x8aárka", ["O’Neil", "Šárka"]],
  ])("in Windows-1252 keeps the names in %j", (bytes, names) => {
    expect(read(Buffer.from(`0\n0\n2\n${bytes}`, "latin1")).names).toEqual(names);
  });

  test("may have names that look like counts, pairs, labels or comments", () => {
    const names = ["007", "李雷", "Player 1", "Player #2", "12 34", "Snakes", "Ladder 7"];

    expect(read(`0\n0\n7\n${names.join("\n")}`).names).toEqual(names);
  });

  test("may leave out the players, or the board if that is random", () => {
    expect(read("2\n88 16\n95 53\n1\n3 95")).toMatchObject({ board: BOARD, names: undefined });
    expect(read("2\n007\nAnn", { randomBoard: true }).names).toEqual(["007", "Ann"]);
    expect(read("0\n0\n2\nAnn\nBen", { randomBoard: true }).names).toEqual(["Ann", "Ben"]);
  });

  test.each([
    ["a leading size", `100\n${BARE}`, /^line 1: .*pass --size 100$/],
    ["a labelled size", `Board size: 64\n${BARE}`, /^line 1: .*pass --size 64$/],
    ["a grid's shape", `10 10\n${BARE}`, /^line 1: expected the number of snakes.*--size/],
    [
      "too high a count",
      `3${BARE.slice(1)}`,
      /^line 1: the number of snakes is 3, but the list has 2 before line 4/,
    ],
    ["too low a count", `1${BARE.slice(1)}`, /^line 1: the number of snakes is 1, but the list has 2/],
    ["a name too many", `${BARE}Cleo`, /^line 6: the number of players is 2, but the list has 3/],
    ["a missing list", "1\n88 16", /^line 2: .*"ladders: 0"/],
    ["a list given twice", "snakes 0\nladders 0\nsnakes 0", /^line 3: the snakes were given already/],
    ["three numbers", BARE.replace("88 16", "88 16 4"), /^line 2: expected a snake's head and tail/],
    ["a fraction", BARE.replace("88 16", "88.5 16"), /^line 2: expected a snake's head and tail/],
    [
      "one reversed snake",
      BARE.replace("95 53", "53 95"),
      /^line 3: snake 53 -> 95 must lead down; give its head/,
    ],
    ["labelled lists that are swapped", "snakes 1\n3 95\nladders 1\n88 16", /^line 2: .*\nline 4: /],
    ["a cell off the board", BARE.replace("88", "120"), /^line 2: .*outside cells 1 to 100.*--size$/],
    ["a negative cell", BARE.replace("16", "-16"), /^line 2: snake 88 -> -16 .*correct the cell$/],
    ["a cycle", BARE.replace("95 53", "95 3"), /^line 3, line 5: .*cycle.*--single-jump$/],
    ["a repeated name", BARE.replace("Mary Ann", "Jose\u0301"), /^line 8: the name .* is repeated/],
    ["a lone player", "0\n0\n1\nAnn", /^line 3: a game takes 2 to 100 players, not 1/],
    [
      "an escape in a name",
      BARE.replace("José", "\u001b[2J"),
      /^line 7: a name must not hold control characters/,
    ],
    ["an endless line", `0\n${"1,".repeat(400_000)}`, /^line 2: this is over 500 characters/],
    ["nothing", "\n# soon\n", /^the input is empty/],
    ["a zero byte", BARE.replace("\n", "\0\n"), /^the input isn't text/],
  ])("with %s is refused with the line, the cause and the remedy", (_, content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});

describe("JSON", () => {
  test.each([
    ["a bare board", BOARD],
    ["a response", { board: BOARD, solution: { solvable: true }, seed: "a" }],
    ["a game", { game: { id: "g", board: BOARD } }],
    [
      "defaults, nulls and quoted numbers",
      { ...BOARD, size: 0, startCell: null, ladders: [{ bottom: "3", top: 95 }] },
    ],
  ])("may be %s", (_, json) => {
    expect(read(JSON.stringify(json)).board).toEqual(BOARD);
  });

  test("gives the rules in either spelling, and flags override them", () => {
    const json =
      '{"board": {"start_cell": 1}, "rules": {"overshoot": "OVERSHOOT_BOUNCE", "dice_count": 2, "diceFaces": 4}}';

    expect(read(json, { faces: 8, size: 50 })).toMatchObject({
      board: { size: 50, startCell: 1 },
      rules: { overshoot: "bounce", singleJump: false, diceCount: 2, diceFaces: 8 },
    });
  });

  test.each([
    ['{"snake": []}', /^the JSON: "snake" is not a field here/],
    ['{"board": {"snakes": [{"head": 5}]}}', /^board.snakes\[0\]: "tail" is missing/],
    ['{"snakes": [{"head": 5, "tail": 9}]}', /^snakes\[0\]: snake 5 -> 9 must lead down/],
    [
      '{"game": {"board": {"ladders": [[3, 9]]}}}',
      /^game.board.ladders\[0\]: expected an object, but found a list/,
    ],
    ['{"game": 7}', /^game: expected an object, but found 7/],
    ['{"players": ["Ann", null]}', /^players\[1\]: expected text in double quotes, but found null/],
    ['{"size": 1.5}', /^size: expected a whole number, but found 1.5/],
    ['{"startCell": 1, "start_cell": 2}', /"startCell" is given twice/],
    ['{"rules": {"overshoot": 7}}', /^rules.overshoot: expected OVERSHOOT_STAY/],
    ['{"rules": {"diceCount": 5}}', /^rules.diceCount: expected a number from 1 to 4/],
    ['{\n"size": 50,\n}', /^line 3: .*trailing commas/],
    ['// ours\n{"size": 50}', /no comments/],
    ["[{}]", /expected an object, but found a list/],
  ])("%j is refused", (json, message) => {
    expect(() => read(json)).toThrow(message);
  });
});

test("garbage is read or refused as bad input, and never crashes", () => {
  const word = fc.constantFrom(
    "snakes",
    "ladders:",
    "players",
    "0",
    "1",
    "2",
    "88 16",
    "3 95",
    "-1",
    "1e99",
    "9".repeat(400),
    "#",
    '"',
    "Ann",
  );
  const anyLines = fc.array(
    fc.oneof(
      word,
      word,
      fc.tuple(word, word).map((words) => words.join(" ")),
      fc.string({ unit: "binary" }),
    ),
  );
  const mutated = fc
    .tuple(fc.nat(BARE.length), fc.nat(3), fc.string())
    .map(([at, cut, text]) => BARE.slice(0, at) + text + BARE.slice(at + cut));

  const key = fc.constantFrom(
    "board",
    "game",
    "rules",
    "players",
    "size",
    "snakes",
    "head",
    "tail",
    "overshoot",
    "__proto__",
  );
  const anyJson = fc.object({ key, maxKeys: 2 }).map((value) => JSON.stringify(value));
  const garbage = fc.oneof(
    fc.uint8Array(),
    anyLines.map((lines) => lines.join("\n")),
    mutated,
    anyJson,
  );

  const outcomes = new Set();
  const property = fc.property(garbage, fc.boolean(), (content, randomBoard) => {
    try {
      read(content, { randomBoard });
      outcomes.add("read");
    } catch (error) {
      expect(error.name, error.stack).toBe("UsageError");
      outcomes.add("refused");
    }
  });

  fc.assert(property, { seed: 1, numRuns: 4000 });
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});
