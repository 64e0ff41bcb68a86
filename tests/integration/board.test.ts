import { proto } from "@ladders/contracts";
import { generateBoard, namedBoard, STANDARD_RULES } from "@ladders/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";

const service = sharedStack().anonymous.board;

const INVALID_ARGUMENT = 3;
const { OVERSHOOT_STAY } = proto.Overshoot;
const { THIRD_IN_A_ROW_BACK_TO_START, THIRD_IN_A_ROW_CANCEL_MOVE } = proto.ThirdInARow;

test("an empty request gives a fresh standard board, and its seed gives that board again", async () => {
  const [first, second] = await Promise.all([service.generateBoard({}), service.generateBoard({})]);

  expect(first).toMatchObject(generateBoard(first.seed, {}, STANDARD_RULES));
  expect(second.seed).not.toBe(first.seed);
  expect(await service.generateBoard({ spec: { seed: first.seed } })).toEqual(first);
});

test("a count of 0 is a choice, and a missing one is the default", async () => {
  const { board } = await service.generateBoard({ spec: { size: 50, snakeCount: 0 } });

  expect([board.size, board.snakes.length, board.ladders.length]).toEqual([50, 0, 4]);
});

test("a board is solved by the rules given, and by default is empty", async () => {
  const board = { snakes: [{ head: 95, tail: 53 }], ladders: [{ bottom: 3, top: 95 }] };

  expect((await service.solveBoard({})).solution.shortestMoves).toBe(17);
  expect((await service.solveBoard({ board, rules: { singleJump: true } })).solution.path).toEqual([
    { roll: 3, fromCell: 0, toCell: 95, dice: [] },
    { roll: 5, fromCell: 95, toCell: 100, dice: [] },
  ]);
});

test("a shortest game under house rules lists the dice of each move", async () => {
  const rules = { rollAgain: true, entryRolls: [1] };

  expect(await service.solveBoard({ board: { size: 15 }, rules })).toMatchObject({
    rules: { ...rules, diceFaces: 6, overshoot: OVERSHOOT_STAY },
    solution: {
      path: [
        { dice: [1], toCell: 1 },
        { dice: [6, 6, 2], toCell: 15 },
      ],
    },
  });
});

test.each([
  [{}, 39.225122],
  [{ rollAgain: true }, 32.799362],
  [{ rollAgain: true, thirdInARow: THIRD_IN_A_ROW_BACK_TO_START }, 34.775706],
  [{ rollAgain: true, thirdInARow: THIRD_IN_A_ROW_CANCEL_MOVE }, 33.443997],
  [{ entryRolls: [6] }, 45.087287],
])("the classic board with %j takes %d moves on average", async (rules, moves) => {
  const { expectedMoves } = await service.analyzeBoard({ board: namedBoard("classic"), rules });

  expect(expectedMoves).toBeCloseTo(moves, 5);
});

test("a seed gives its tidy board on request, and otherwise the one that it always gave", async () => {
  const [tidy, plain] = await Promise.all(
    [true, false].map((tidy) => service.generateBoard({ spec: { seed: "oak", tidy } })),
  );

  expect(tidy).toMatchObject(generateBoard("oak", { tidy: true }, STANDARD_RULES));
  expect(plain).toMatchObject(generateBoard("oak", {}, STANDARD_RULES));
  expect(tidy.board).not.toEqual(plain.board);
});

test("an unsolvable board is a result", async () => {
  const snakes = [94, 95, 96, 97, 98, 99].map((head) => ({ head, tail: 1 }));

  expect((await service.solveBoard({ board: { snakes } })).solution).toMatchObject({
    solvable: false,
    path: [],
  });
});

test("an analysis gives the exact length of a game", async () => {
  const analysis = await service.analyzeBoard({ board: { size: 2, startCell: 1 }, rules: { diceFaces: 2 } });

  expect(analysis).toMatchObject({
    expectedMoves: 2,
    medianMoves: 1,
    modeMoves: 1,
    solution: { shortestMoves: 1 },
  });
  expect(analysis.finishProbabilities.slice(0, 3)).toEqual([0, 0.5, 0.25]);
});

test("the analysis of a board with a trap has only its solution", async () => {
  expect(await service.analyzeBoard({ rules: { diceCount: 2, overshoot: OVERSHOOT_STAY } })).toMatchObject({
    solution: { trapCells: [99] },
    expectedMoves: 0,
    finishProbabilities: [],
  });
});

test.each(["solveBoard", "analyzeBoard"])(
  "%s refuses an invalid board with all its faults",
  async (method) => {
    const board = { snakes: [{ head: 5, tail: 50 }], ladders: [{ bottom: 7, top: 101 }] };

    await expect(service[method]({ board })).rejects.toMatchObject({
      code: INVALID_ARGUMENT,
      message:
        "INVALID_BOARD: snake 5 -> 50 must lead down; ladder 7 -> 101 has an end outside cells 1 to 100",
    });
  },
);

test("thousands of faults arrive as a list that ends with a count", async () => {
  const snakes = Array.from({ length: 20_000 }, () => ({ head: -1, tail: -1 }));

  await expect(service.solveBoard({ board: { snakes } })).rejects.toThrow(
    /^INVALID_BOARD: .*; and \d+ more$/,
  );
});

test.each([
  ["generateBoard", { spec: { size: 10_001 } }, "spec.size"],
  ["generateBoard", { spec: { seed: "a".repeat(129) } }, "spec.seed"],
  ["generateBoard", { spec: { snakeCount: 50 } }, "spec.snake_count"],
  ["solveBoard", { rules: { diceCount: 5 } }, "rules.dice_count"],
  ["solveBoard", { rules: { overshoot: 9 } }, "rules.overshoot"],
  ["analyzeBoard", { board: { size: 1001 } }, "board.size"],
])("%s names the bad field of a request: %#", async (method, request, field) => {
  await expect(service[method](request)).rejects.toMatchObject({
    code: INVALID_ARGUMENT,
    message: expect.stringContaining(`INVALID_REQUEST: ${field} `),
  });
});

test("extreme requests are answered, or refused as invalid", async () => {
  const number = fc.oneof(fc.nat(4), fc.nat(100), fc.constantFrom(-1, 10_000, 2 ** 31 - 1, -(2 ** 31)));
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const anyRequest = some({
    spec: some({
      seed: fc.string({ unit: "binary" }),
      size: number,
      snakeCount: number,
      ladderCount: number,
      tidy: fc.boolean(),
    }),
    rules: some({
      overshoot: fc.nat(4),
      singleJump: fc.boolean(),
      diceCount: number,
      diceFaces: number,
      rollAgain: fc.boolean(),
      thirdInARow: fc.nat(4),
      entryRolls: fc.array(number, { maxLength: 2 }),
    }),
    board: some({
      size: number,
      startCell: number,
      snakes: fc.array(some({ head: number, tail: number }), { maxLength: 2 }),
      ladders: fc.array(some({ bottom: number, top: number }), { maxLength: 2 }),
    }),
  });

  const property = fc.asyncProperty(
    fc.constantFrom("generateBoard", "solveBoard", "analyzeBoard"),
    anyRequest,
    async (method, request) => {
      const outcome = await service[method](request).then(
        () => "answered",
        ({ reason }) => reason,
      );
      expect(["answered", "INVALID_BOARD", "INVALID_REQUEST"]).toContain(outcome);
    },
  );

  await fc.assert(property, { seed: 1, numRuns: 200 });
});
