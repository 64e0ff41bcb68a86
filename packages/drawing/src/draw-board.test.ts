import { generateBoard, STANDARD_RULES as rules } from "@ladders/rules";
import { expect, test } from "vitest";
import { drawBoard, drawSpotlight } from "./draw-board.js";
import { drawnJumps } from "./jumps.js";
import { PAINTS, PALETTES, tinted } from "./palette.js";

const { board, solution } = generateBoard("ladders", {}, rules);
const route = { path: solution.path, rules };

const textsOf = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const upTo = (last) => Array.from({ length: last }, (_, index) => String(index + 1));

test("every cell has its number, every jump a sign of where it leads, and every move of a route its own", () => {
  const signs = drawnJumps(board).map(({ toCell }) => String(toCell));

  expect(signs).toHaveLength(16);
  expect(textsOf(drawBoard(board))).toEqual(["Start", ...upTo(100), ...signs]);
  expect(textsOf(drawBoard(board, { route })).slice(117)).toEqual(upTo(solution.shortestMoves));
});

test("a crowded board has threads in place of snakes, and still every sign", () => {
  const svg = drawBoard(generateBoard("a", { snakeCount: 24, ladderCount: 24 }, rules).board);

  expect(svg).not.toContain("<ellipse");
  expect(textsOf(svg)).toHaveLength(101 + 48);
});

test("a spotlight shows only its jump, with the two cells and the sign", () => {
  const lone = { ...board, snakes: [{ head: 88, tail: 16 }], ladders: [{ bottom: 3, top: 95 }] };
  const svg = drawSpotlight(lone, drawnJumps(lone).slice(1), "light");

  expect(textsOf(svg)).toEqual(["16", "88", "16"]);
  expect(svg.match(/<ellipse/g)).toHaveLength(2);
});

test("a board whose pieces start on it has no row for the start", () => {
  const svg = drawBoard({ size: 4, startCell: 1, snakes: [], ladders: [] });

  expect(textsOf(svg)).toEqual(upTo(4));
  expect(svg).toContain('viewBox="0 0 228 228"');
});

test("every snake has two eyes, and a screen reader is told every jump", () => {
  const svg = drawBoard({
    ...board,
    snakes: [
      { head: 9, tail: 8 },
      { head: 99, tail: 2 },
    ],
    ladders: [],
  });

  expect(svg.match(/<ellipse/g)).toHaveLength(4);
  expect(svg).toContain('aria-label="A board of 100 cells. Snakes: 9 to 8, 99 to 2. Ladders: none."');
});

test("a drawing has nothing that a strict content security policy blocks, and no id to clash", () => {
  expect(drawBoard(board, { route })).not.toMatch(/style|script|href|url\(| id=/);
});

test.each([2, 3, 7, 50, 1000])("a crowded board of %i cells has only finite coordinates", (size) => {
  const crowded = generateBoard("a", { size, snakeCount: size >> 2, ladderCount: (size + 2) >> 2 }, rules);

  expect(drawBoard(crowded.board, { route: { path: crowded.solution.path, rules } })).not.toMatch(
    /NaN|Infinity|undefined/,
  );
});

function luminance(color) {
  const [red, green, blue] = color
    .match(/\w\w/g)
    .map((hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

test.each(["light", "dark"])("the numbers of the %s theme have a contrast of 4.5 on every tile", (theme) => {
  const { number, cells, startCell, finalCell } = PALETTES[theme];
  expect(drawBoard(board, { theme })).toContain(number);

  const tints = [...cells, startCell].flatMap((tile) => PAINTS.map((paint) => tinted(tile, paint)));
  for (const tile of [...cells, startCell, finalCell, ...tints]) {
    expect(contrast(number, tile), tile).toBeGreaterThan(4.5);
  }
});

test("white has a contrast of 7 on every sign", () => {
  for (const { edge } of PAINTS) expect(contrast("#ffffff", edge), edge).toBeGreaterThan(7);
});

test("a route shows every throw of a move, and numbers the move once", () => {
  const empty = { size: 20, startCell: 0, snakes: [], ladders: [] };
  const path = [{ roll: 6, fromCell: 0, toCell: 20, dice: [6, 6, 6, 2] }];
  const svg = drawBoard(empty, { route: { path, rules: { ...rules, rollAgain: true } } });
  const [, trail] = svg.match(/stroke-dasharray="0.1 16"><path d="([^"]+)"/);

  expect(trail.match(/M/g)).toHaveLength(4);
  expect(textsOf(svg).slice(21)).toEqual(["1"]);
});
