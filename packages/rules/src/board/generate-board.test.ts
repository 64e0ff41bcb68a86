import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectedPayout } from "../prize/expected-payout.js";
import { STANDARD_PRIZE_TABLE } from "../prize/prize.js";
import { analyzeBoard } from "./analyze-board.js";
import { generateBoard, isStandardBoard } from "./generate-board.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { solveBoard } from "./solve-board.js";
import { anyHouseRules, anyRules, boardOf } from "./testing/boards.js";

// People keep seeds. If one of these fails, mend the generator: never the expected value.
describe("a seed gives the same board in every release", () => {
  test("with standard options", () => {
    expect(generateBoard("ladders", {}, STANDARD_RULES).board).toEqual(
      boardOf(
        "33>25 34>28 45>41 63>31 64>24 77>70 91>36 94>56 6>57 11>81 15>29 19>23 52>99 53>67 54>61 62>86",
      ),
    );
  });

  test.each([
    [{}, {}, "269235b8bd02da8b"],
    [{ size: 30 }, {}, "b09bfa9bb538351a"],
    [{ size: 10_000 }, {}, "4fdc627f421a9d89"],
    [{}, { diceCount: 2, overshoot: "stay" }, "2f0f9872f81a984a"],
    [
      { size: 64, snakeCount: 20, ladderCount: 12 },
      { diceFaces: 3, overshoot: "bounce" },
      "51c9aeb78fcbc1ca",
    ],
    [{ tidy: true }, {}, "1caed1d07543ecb1"],
    [{ size: 1000, tidy: true }, {}, "9fedc27fea53ba64"],
    [{ tidy: true }, { diceCount: 3, overshoot: "stay" }, "9174d7cbf4ca2526"],
    [{}, { rollAgain: true, thirdInARow: "cancelMove", entryRolls: [6] }, "69783c8ef14c4617"],
  ])("with the spec %j and the rules %j", (spec, rules, digest) => {
    const boards = Array.from(
      { length: 20 },
      (_, index) => generateBoard(`größe ${index}`, spec, moveRules(rules)).board,
    );

    expect(createHash("sha256").update(JSON.stringify(boards)).digest("hex").slice(0, 16)).toBe(digest);
  });
});

test("standard options give the same board whether they are spelt out or not", () => {
  const spelt = generateBoard(
    "a",
    { size: 100, snakeCount: 8, ladderCount: 8 },
    moveRules({ overshoot: "stay" }),
  );

  expect(spelt).toEqual(generateBoard("a", {}, STANDARD_RULES));
});

test.each([false, true])("any seed gives a balanced standard board (tidy: %s)", (tidy) => {
  const property = fc.property(fc.string({ unit: "binary" }), (seed) => {
    const { board } = generateBoard(seed, { tidy }, STANDARD_RULES);
    const { solution, length } = analyzeBoard(board, STANDARD_RULES);
    const { bumperCents } = expectedPayout(STANDARD_PRIZE_TABLE, { ...solution, ...length }, 5);

    expect([board.snakes.length, board.ladders.length]).toEqual([8, 8]);
    expect(solution.shortestMoves).toBeGreaterThanOrEqual(5);
    expect(bumperCents).toBeGreaterThanOrEqual(5000);
    expect(bumperCents).toBeLessThanOrEqual(7000);
  });

  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("any options give a winnable board with distinct ends, or a refusal that names a field", () => {
  const anySpec = fc.record({
    size: fc.integer({ min: 2, max: 120 }),
    snakeCount: fc.nat(12),
    ladderCount: fc.nat(12),
    tidy: fc.constantFrom(false, false, false, false, true),
  });
  let generated = 0;

  const property = fc.property(
    fc.string(),
    anySpec,
    fc.oneof(anyRules, anyHouseRules),
    (seed, spec, rules) => {
      let result = {};
      try {
        result = generateBoard(seed, spec, rules);
      } catch (error) {
        const { reason, message, metadata } = error;
        expect(reason).toBe("INVALID_REQUEST");
        expect(message.split(" ")[0]).toBe(metadata.field);
        return;
      }

      const { snakes, ladders } = result.board;
      const ends = new Set([...snakes, ...ladders].flatMap(Object.values));
      generated++;

      expect([snakes.length, ladders.length]).toEqual([spec.snakeCount, spec.ladderCount]);
      expect(ends.size).toBe(2 * (spec.snakeCount + spec.ladderCount));
      expect(result.solution).toEqual({ ...solveBoard(result.board, rules), solvable: true, trapCells: [] });
    },
  );

  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(generated).toBeGreaterThan(150);
});

test("every cell can hold the end of a jump", () => {
  expect(generateBoard("a", { size: 2, ladderCount: 1 }, STANDARD_RULES).board).toEqual(
    boardOf("1>2", { size: 2 }),
  );
  expect(generateBoard("a", { snakeCount: 25, ladderCount: 25 }, STANDARD_RULES).solution.solvable).toBe(
    true,
  );
});

test.each([13, 30, 99, 101, 2000, 10_000])(
  "a tidy board of %i cells has room for the default jumps",
  (size) => {
    expect(generateBoard("a", { size, tidy: true }, STANDARD_RULES).board.snakes).toHaveLength(
      Math.floor(size * 0.08),
    );
  },
);

test("the largest board and dice get snakes on the cells from which no roll fits", () => {
  const rules = moveRules({ diceCount: 4, diceFaces: 20, overshoot: "stay" });
  const { board } = generateBoard("a", { size: 10_000 }, rules);

  expect(board.snakes.slice(-3).map(({ head }) => head)).toEqual([9997, 9998, 9999]);
});

test.each([
  [{ size: 1 }, {}, "spec.size must be from 2 to 10000, not 1"],
  [{ snakeCount: -1 }, {}, "spec.snake_count must be from 0 to 49, not -1"],
  [{ snakeCount: 25, ladderCount: 26 }, {}, "spec.ladder_count must be from 0 to 25, not 26"],
  [{ size: 5 }, { overshoot: "bounce" }, "rules.overshoot can't be BOUNCE"],
  [{ snakeCount: 25, ladderCount: 25, tidy: true }, {}, "spec.tidy found no room for 50 jumps on 100 cells"],
  [{ size: 2, ladderCount: 1, tidy: true }, {}, "spec.tidy found no room"],
  [{}, { diceFaces: 21 }, "rules.dice_faces"],
  [{ size: 10_000, ladderCount: 0 }, { diceFaces: 1 }, "spec gave no board that can always be finished"],
])("the spec %j with the rules %j is refused", (spec, rules, message) => {
  const generate = () => generateBoard("a", spec, moveRules(rules));
  const [field] = message.split(" ");

  expect(generate).toThrow(message);
  expect(generate).toThrow(expect.objectContaining({ metadata: expect.objectContaining({ field }) }));
  // Callers swap the first path for their own, so it must be the only one.
  expect(generate).toThrow(/^\S+ [^._]+$/);
});

test("a seed has up to 128 characters, however they are encoded", () => {
  expect(generateBoard("🐍".repeat(128), {}, STANDARD_RULES).solution.solvable).toBe(true);
  expect(() => generateBoard("a".repeat(129), {}, STANDARD_RULES)).toThrow("spec.seed");
});

test("a board is standard only with the standard size, start and counts, and the standard odds", () => {
  const { board } = generateBoard("ladders", { tidy: true }, STANDARD_RULES);
  const shortCut = { ...board, ladders: [{ bottom: 1, top: 100 }, ...board.ladders.slice(1)] };
  const others = [shortCut, { ...board, size: 101 }, { ...board, startCell: 1 }, { ...board, snakes: [] }];

  expect(isStandardBoard(board)).toBe(true);
  expect(others.filter(isStandardBoard)).toEqual([]);
});
