import { writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseInput } from "@ladders/board-input";
import fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import { playersOfInput } from "../play/players.js";
import { readInput } from "./read-input.js";
import { FIXES, validateBoard } from "./validate-board.js";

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

const folder = await mkdtemp(join(tmpdir(), "ladders-boards-"));
afterAll(() => rm(folder, { recursive: true }));

const read = (content, options) => readFiles({ board: content }, options);

async function readFiles(contents, options = {}) {
  const files = Object.entries(contents).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });

  const notes = [];
  const stderr = vi.spyOn(console, "error").mockImplementation((note) => notes.push(note));
  try {
    const input = await readInput(files, options.randomBoard);
    return { ...validateBoard(input, options), names: input.players && playersOfInput(input.players), notes };
  } finally {
    stderr.mockRestore();
  }
}

describe("text", async () => {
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
    ["a dated title", `Our board, 2027-03-01\n${BARE}`],
    ["a title", `[Snakes and Ladders]\n=====\n${BARE}`],
    ["comments", `# ours\n${BARE.replace("88 16", "88 16 #long").replace("José", "José # the host")}#end`],
    ["a Markdown fence", `\`\`\`text\n${BARE}\`\`\``],
    [
      "a spreadsheet's quotes and padding",
      '"",""\n2,\n"88","16"\n95.0,53.0\n1,\n3,95\n2,\n"José",\nMary Ann,',
    ],
    ["full-width digits", BARE.replace("88 16", "８８　１６")],
  ])("reads the same with %s", async (_, content) => {
    expect(await read(content)).toMatchObject(GAME);
  });

  test.each([
    [
      "unlabelled ladders come first",
      "1\n3 95\n2\n88 16\n95 53\n2\nJosé\nMary Ann",
      /read as the ladders, then/,
    ],
  ])("comes with a note when %s", async (_, content, note) => {
    expect(await read(content)).toMatchObject({ ...GAME, notes: [expect.stringMatching(note)] });
  });

  test("may have names that look like counts, labels or comments", async () => {
    const names = ["007", "李雷", "Player 1", "Player #2", "Snakes", "Ladder 7", "Head End Hal"];

    expect((await read(`0\n0\n7\n${names.join("\n")}`)).names).toEqual(names);
  });

  test("says how names that all end in one number were read", async () => {
    expect(await read("0\n0\n2\nAnn 1\nBen 1")).toMatchObject({
      names: ["Ann 1", "Ben 1"],
      notes: [expect.stringMatching(/ends in 1, which was read as part of the name/)],
    });
    expect((await read("0\n0\n2\nPlayer 1\nPlayer 2")).notes).toEqual([]);
  });

  test("may leave out the players, or the board if that is random", async () => {
    expect(await read("2\n88 16\n95 53\n1\n3 95")).toMatchObject({ board: BOARD, names: undefined });
    expect((await read("2\n007\nAnn", { randomBoard: true })).names).toEqual(["007", "Ann"]);
    expect((await read("0\n0\n2\nAnn\nBen", { randomBoard: true })).names).toEqual(["Ann", "Ben"]);
  });

  test.each([
    ["a leading size", `100\n${BARE}`, /^line 1: .*remove this line .* goes in --size$/],
    ["a labelled size", `Board size: 64\n${BARE}`, /^line 1: .*goes in --size$/],
    ["a grid's shape", "10 10\n88 16\n3 95", /^line 1: this may be a size .* goes in --size;/],
    ["two counts on a line", "1 2\n3 95\n88 16\n95 53", /^line 1: this may .* count .* write "ladder 1 2"$/],
    ["a size and a count", "30 2\n3 22\n27 1", /^line 1: .*goes in --size; .* write "snake 30 2"$/],
    ["a count of boards", "1\n1\n3 95\n1\n88 16", /^line 1: .*remove this line if it counts something else/],
    ["a typo in the first pair", "4O 2\n3 95", /^line 1: can't read "4O 2"; give JSON/],
    ["a number in a title", `Dice: 2\n${BARE}`, /^line 1: .*put # before a title/],
    ["a size above a header", "A 6x5 board\ntype,from,to\nsnake,27,1", /^line 1: can't read/],
    ["half a pair", "95 53\n1\n88 16", /^line 2: expected two cells/],
    ["half a pair under a label", "Snakes\n95 53\nLadders\n3 95\n1\n4 14", /^line 5: expected two cells/],
    ["a third list of pairs", "1\n88 16\n1\n3 95\n1\n4 14", /^line 6: this is among the players/],
    ["a jump below the players", "88 16\nPlayers\nAnn\nladder 3 95", /^line 4: this is among the players/],
    ["a size below the players", "27 1\nPlayers\nAnn\nSize: 30", /^line 4: this is among the players/],
    ["Windows-1252", Buffer.from(BARE, "latin1"), /board line 7: this isn't UTF-8; save the file as UTF-8/],
    ["UTF-16 without a mark", Buffer.from(BARE, "utf16le"), /isn't text; save it as plain text in UTF-8/],
    ["too high a count", `3${BARE.slice(1)}`, /^line 1: the number of snakes is 3, but the list has 2;/],
    ["too low a count", `1${BARE.slice(1)}`, /^line 1: the number of snakes is 1, but the list has 2/],
    ["a name too many", `${BARE}Cleo`, /^line 6: the number of players is 2, but the list has 3/],
    ["a program's settings", "rows=10\nsnakes=(88,16);(95,53)", /^line 1: .*give JSON, YAML, CSV, or text/],
    ["a list given twice", "snakes 0\nladders 0\nsnakes 0", /^line 3: the snakes were given already/],
    ["three numbers", BARE.replace("88 16", "88 16 4"), /^line 2: expected two cells/],
    ["four numbers", "88,16,3,95", /^line 1: expected two cells/],
    ["a reversed snake in a line of them", "Snakes: 88-16, 3-95", /^line 1: snake 3 -> 95 must lead down/],
    ["a fraction", BARE.replace("88 16", "88.5 16"), /^line 2: expected two cells/],
    [
      "one reversed snake",
      BARE.replace("95 53", "53 95"),
      /^line 3: snake 53 -> 95 must lead down; give a snake's head/,
    ],
    ["labelled lists that are swapped", "snakes 1\n3 95\nladders 1\n88 16", /^line 2: .*\nline 4: /],
    ["a cell off the board", BARE.replace("88", "120"), /^line 2: .*outside cells 1 to 100.*--size$/],
    ["a negative cell", BARE.replace("16", "-16"), /^line 2: snake 88 -> -16 .*correct the cell/],
    ["a cycle", BARE.replace("95 53", "95 3"), /^line 3, line 5: .*cycle.*--single-jump$/],
    ["a repeated name", BARE.replace("Mary Ann", "Jose\u0301"), /^line 8: the name .* is repeated/],
    ["no player", "0\n0\n0", /^line 3: a game takes 1 to 100 players, not 0/],
    [
      "an escape in a name",
      BARE.replace("José", "\u001b[2J"),
      /^line 7: a name must not hold control characters/,
    ],
    ["an endless line", `0\n${"1,".repeat(400_000)}`, /^line 2: this is over 500 characters/],
    ["nothing", "\n# soon\n", /^the input: expected a board; give JSON/],
    ["a zero byte", BARE.replace("\n", "\0\n"), /board isn't text/],
  ])("with %s is refused with the line, the cause and the remedy", async (_, content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});

describe("a board as people keep it", () => {
  test.each([
    ["pairs alone", "88 16\n3 95\n95 53"],
    ["pairs under one count", "3\n88 16\n3 95\n95 53"],
    ["pairs that name their kind", "Snake from 88 to 16\nL 3 95\n95,53,snake"],
    ["a line for each kind", "Snakes: 88→16, 95→53\nLadders: 3→95"],
    ["pairs on one line", "88 16, 3 95; 95 53"],
    ["pairs in brackets on one line", "snakes (88, 16), (95, 53)\nladders (3, 95)"],
    ["a bulleted list", "- 88 down to 16\n* Ladder from 3 up to 95\n• 95-53"],
    ["a numbered list", "Snakes\n1. 88 -> 16\n2) 95 -> 53\nLadders\n1. 3 95"],
    ["chutes", "Chutes\n88=16\n95=53\nLadders\n3=95"],
    ["a map with counts", "snakes: 2\n  88: 16\n  95: 53\nladders: 1\n  3: 95"],
    ["CSV with a header", "from,to\n88,16\n3,95\n95,53"],
    [
      "CSV with a title and a type",
      'Our board\nType;Start Cell;End Cell\nSnake;88;16\n"Ladder";3;95\nS;95;53',
    ],
    ["CSV with full-width digits", "from,to\n８８,１６\n3,95\n95,53"],
    ["YAML with no-break spaces", "snakes:\n\u00a0\u00a088:\u00a016\n  95: 53\nladders:\u00a0{3: 95}"],
    ["CSV with the ends swapped", "end\tstart\n16\t88\n95\t3\n53\t95"],
    [
      "columns lined up with spaces",
      "kind    bottom  top\nsnake   16      88\nladder  3       95\nsnake   53      95",
    ],
    ["quoted CSV", 'Our board\n"type", "from", "to"\n"snake", "88", "16"\n"ladder",3,95\n"snake",95,53'],
    [
      "JSON with comments",
      '// ours\n{\n// down\n"snakes": {"88": 16, "95": 53}, /* up */ "ladders": [[3, 95]],}',
    ],
    ["maps with no space after a colon", "{size:100,snakes:{88:16,95:53},ladders:{3:95}}"],
    ["YAML with no space after a colon", "size:100\nsnakes:\n  88:16\n  95:53\nladders:\n  3:95"],
    ["JSON maps", '{"snakes": {"88": "16", "95": 53}, "Ladders": {"3": 95}}'],
    ["one JSON map", '{"3": 95, "88": 16, "95": 53}'],
    ["JSON pairs", "[[88, 16], [3, 95], [95, 53]]"],
    [
      "JSON objects",
      '{"jumps": [{"src": 88, "dest": 16}, {"startPos": 3, "endPos": 95}, {"from": 95, "to": 53}]}',
    ],
    ["lists beside the board", JSON.stringify({ ...BOARD, board: { snakes: [] } })],
    ["lists further down", JSON.stringify({ config: { level: BOARD } })],
    ["a Python dict", "{'chutes': {88: 16, 95: 53}, 'ladders': {3: 95},}"],
    ["YAML pairs", "---\nboard_size: 100\nsnakes: # down\n\n  - [88, 16]\n  - 95 -> 53\nladders: [[3, 95]]"],
    ["YAML maps", "size: 100\r\nsnakes:\r\n  88: 16\r\n  95: 53\r\nladders:\r\n  3: 95\r\n"],
    [
      "YAML objects",
      "board:\n  snakes:\n  - head: 88\n    tail: 16\n  - 95: 53\n  ladders:\n  - {top: 95, bottom: 3}",
    ],
    ["a Markdown block", "```yaml\njumps:\n- [88, 16]\n- [3, 95]\n- [95, 53]\n```\n"],
    [
      "lists with longer names",
      "snakeList:\n  - [88, 16]\n  - [95, 53]\nladder_positions: [{foot: 3, top: 95}]",
    ],
    [
      "a snake's top and bottom",
      "snakes: [{tail: 16, top: 88}, {bottom_cell: 53, top_cell: 95}]\nladders: [[3, 95]]",
    ],
    ["one YAML list", "# ours\n- from: 88\n  to: 16\n- [3, 95]\n- [95, 53]"],
  ])("opens from %s", async (_, content) => {
    expect(await read(content)).toMatchObject({ board: BOARD, notes: [] });
  });

  test.each([
    ["id,from,to\n1,88,16\n2,3,95\n3,95,53", /skipped "id"$/],
    ["name: Ours\nplayers: 2\njumps: {88: 16, 3: 95, 95: 53}", /skipped "name", "players"$/],
    [JSON.stringify({ board: BOARD, maxPlayers: 4 }), /skipped "maxplayers"$/],
  ])("%j opens with a note", async (content, note) => {
    expect(await read(content)).toMatchObject({ board: BOARD, notes: [expect.stringMatching(note)] });
  });

  test.each([
    ["size: 10\nsnakes: [[88, 16]]", /^snakes\[0\]: .*outside cells 1 to 10;/],
    ["squares: 30\nsnakes: [[27, 1]]", /^squares: this is not a known field; a board looks like \{"size"/],
    ["{snakes: [[27, 1]], size 30}", /^size 30: this is not a known field/],
    ["{board: {snakes: [[27, 1]]}, rows: 5}", /^rows: this is not a known field/],
    ["{board: {snakes: [[27, 1]]}, goal: 30}", /^goal: this is not a known field/],
    ["{board: {size: 30, snakes: [[27, 1]]}, ups: [[3, 22]]}", /^ups: this is not a known field/],
    ["{88:16,88:20}", /The key 88 is given twice/],
    ["type,from,to\nsnake,88,16,3,95", /^line 2.*this is not a known field/],
    ['from,to,name\n88,16,"long\n3,95,short', /^line 2: a quote here or below/],
    ["size: 30\nsnakes: [[35, 16]]", /^snakes\[0\]: .*outside cells 1 to 30/],
    ["size: 100\nsnaks: [[88, 16]]\nladders: []", /^snaks: this is not a known field/],
    ["snakes: {count: 5}\nladders: [[3, 95]]", /^snakes.count: this is not a known field/],
    ["snakes: [88, 95]", /^snakes\[0\]: expected two cells/],
    ["snakes:\n  88: 16\n  95:\n", /^snakes.95: expected two cells/],
    ["snakes:\n  88: 16\n  88: 20", /must be unique at line 3/],
    [
      "easy:\n  snakes: [[88, 16]]\nhard:\n  snakes: [[95, 53]]",
      /^hard.snakes: such a list was given already/,
    ],
    ["board: &a\n  snakes: []\n  more: *a", /isn't valid JSON or YAML/],
    ["type,from,to\nsnake,88,16\nsnake,3,95", /^line 3: snake 3 -> 95 must lead down/],
    ["Snakes\nstart_cell,end_cell\n16,88", /^line 3: snake 16 -> 88 must lead down/],
    ["type,from,to\nsnake,17,4\nladder,3,22\nTotal,20,26", /^line 4.type: expected snake or ladder/],
    ["type,start,end\n", /^line 1: this header has no rows/],
    ["snakes: [{start: 88, from: 16}]", /^snakes\[0\]: give two ends/],
    ["type,from,to\nsnake,,16", /^line 2.from: expected a whole number/],
    ["snake_head,snake_tail,ladder_start,ladder_end\n88,16,3,95", /^line 2: give two ends/],
  ])("%j is refused", async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test("may be several files, each in its own form", async () => {
    const files = {
      "snakes.txt": "2\n88 16\n95 53",
      "up.json": "[[3, 95]]",
      names: "Players\nJosé\nMary Ann",
    };

    expect(await readFiles(files)).toMatchObject(GAME);
  });

  test.each([
    [{ "snakes.txt": "16 88", "ladders.txt": "3 95" }, /snakes.txt line 1: snake 16 -> 88 must lead down/],
    [{ a: "88 16", b: '{"88": 20}' }, /a line 1, .*b 88: cell 88 starts both/],
    [{ a: '{"size": 50}', b: '{"size": 60}' }, /b size: "size" is given twice/],
  ])("the files %j are refused by name", async (files, message) => {
    await expect(readFiles(files)).rejects.toThrow(message);
  });
});

describe("JSON", async () => {
  test.each([
    ["a bare board", BOARD],
    ["a response", { board: BOARD, solution: { solvable: true }, seed: "a" }],
    ["a request", { requestId: "r1", board: { ...BOARD, size: 0 }, turnTimeout: "30s", autoStartPlayers: 2 }],
    ["a game", { game: { id: "g", board: BOARD } }],
    [
      "defaults, nulls and quoted numbers",
      { ...BOARD, size: 0, startCell: null, ladders: [{ bottom: "3", top: 95 }] },
    ],
  ])("may be %s", async (_, json) => {
    expect((await read(JSON.stringify(json))).board).toEqual(BOARD);
  });

  test("gives the rules in either spelling, and flags override them", async () => {
    const json =
      '{"board": {"start_cell": 1}, "rules": {"overshoot": "OVERSHOOT_BOUNCE", "dice_count": 2, "diceFaces": 4}}';

    expect(await read(json, { faces: 8, size: 50 })).toMatchObject({
      board: { size: 50, startCell: 1 },
      rules: { overshoot: "bounce", singleJump: false, diceCount: 2, diceFaces: 8 },
    });
  });

  test("gives the house rules", async () => {
    const rules = { roll_again: true, thirdInARow: "THIRD_IN_A_ROW_CANCEL_MOVE", entryRolls: [6, 1] };

    expect((await read(JSON.stringify({ rules }))).rules).toMatchObject({
      rollAgain: true,
      thirdInARow: "cancelMove",
      entryRolls: [1, 6],
    });
  });

  test.each([
    ['{"name": "Ours"}', /^name: this is not a known field/],
    ['{"board": {}, "rules": {"dices": 2}}', /^rules.dices: this is not a known field/],
    ['{"board": {"snakes": [{"head": 5}]}}', /^board.snakes\[0\]: give two ends/],
    ['{"snakes": [{"head": 5, "tail": 9}]}', /^snakes\[0\]: snake 5 -> 9 must lead down/],
    ['{"game": {"board": {"ladders": [[3, 9, 4]]}}}', /^game.board.ladders\[0\]: expected two cells/],
    ['{"game": 7}', /^game: this is not a known field/],
    ['{"size": 1.5}', /^size: expected a whole number, but found "1.5"/],
    ['{"startCell": 1, "start_cell": 2}', /"startCell" is given twice/],
    ['{"rules": {"overshoot": 7}}', /^rules.overshoot: expected one of stay, bounce, win/],
    ['{"rules": {"diceCount": 5}}', /^rules.dice_count must be from 1 to 4/],
    ['{\n"size": 50\n"snakes": []}', /isn't valid JSON or YAML.*at line [23]/s],
    ["[{}]", /^\[0\]: give two ends/],
  ])("%j is refused", async (json, message) => {
    await expect(read(json)).rejects.toThrow(message);
  });
});

test("garbage is read or refused as bad input, and never crashes", async () => {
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
    "end,start",
    "snakes:",
    "- [",
    "*a",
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
    fc.string({ unit: "binary" }),
    anyLines.map((lines) => lines.join("\n")),
    mutated,
    anyJson,
  );

  vi.spyOn(console, "error").mockImplementation(() => {});
  const outcomes = new Set();
  const property = fc.asyncProperty(garbage, fc.boolean(), async (text, randomBoard) => {
    try {
      const input = await parseInput([{ name: "board", text }], {
        fixes: FIXES,
        boardIsOptional: randomBoard,
      });
      validateBoard(input, { randomBoard });
      if (input.players) playersOfInput(input.players);
      outcomes.add("read");
    } catch (error) {
      expect(error.name, error.stack).toMatch(/^(Input|Usage)Error$/);
      outcomes.add("refused");
    }
  });

  await fc.assert(property, { seed: 1, numRuns: 4000 });
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});
