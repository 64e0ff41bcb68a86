import { proto } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { onBoard, outcomeOf, withClock, withDice } from "../support/table.js";

const stack = sharedStack();

const fromSpec = (value) => ({ boardSource: { $case: "boardSpec", value } });
const snakesOn = (...heads) => heads.map((head) => ({ head, tail: 2 }));
const gameOf = async (caller, request) => (await caller.game.createGame(request)).game;

describe("CreateGame", () => {
  it("makes a standard, paying game of options that only spell out the defaults", async () => {
    const request = {
      ...fromSpec({ size: 100, snakeCount: 8 }),
      ...withClock(120_000),
      rules: { diceFaces: 6 },
      unlisted: true,
    };

    const game = await gameOf(await stack.newPlayer(), request);

    expect(game).toMatchObject({
      paysPrizes: true,
      prizeTable: { winnerCents: 1000 },
      diceSeed: "",
      sequence: 1,
    });
    expect([game.board.snakes.length, game.board.ladders.length]).toEqual([8, 8]);
    expect(game.shortestMoves).toBeGreaterThanOrEqual(5);
  });

  it("draws standard boards tidy, and leaves a chosen seed its board", async () => {
    const player = await stack.newPlayer();
    const rowOf = (cell) => Math.ceil(cell / 10);
    const boardOf = async (request) => (await gameOf(player, request)).board;

    // Three in four boards that aren't tidy have a jump along a row.
    const boards = await Promise.all(Array.from({ length: 10 }, () => boardOf({})));
    const jumps = boards.flatMap(({ snakes, ladders }) => [...snakes, ...ladders].map(Object.values));
    expect(jumps).toHaveLength(160);
    expect(jumps.filter(([from, to]) => rowOf(from) === rowOf(to))).toEqual([]);

    for (const spec of [{ seed: "oak" }, { seed: "oak", tidy: true }])
      expect(await boardOf(fromSpec(spec))).toEqual((await player.board.generateBoard({ spec })).board);
  });

  it("makes any other game practice, says why, and lets only an operator make it pay", async () => {
    const [player, operator] = await Promise.all([stack.newPlayer(), stack.operator()]);
    const seeded = fromSpec({ seed: "rich" });

    const practice = await gameOf(player, seeded);
    expect(practice).toMatchObject({
      paysPrizes: false,
      practiceReason: expect.stringContaining("seed"),
      prizeTable: undefined,
    });
    expect(await outcomeOf(gameOf(player, { ...seeded, payPrizes: true }))).toBe("NOT_ALLOWED");
    expect(await gameOf(operator, { ...seeded, payPrizes: true })).toMatchObject({
      paysPrizes: true,
      board: practice.board,
    });
  });

  it("gives one game for one request id, however many calls race, and only to that caller", async () => {
    const [ann, ben] = await Promise.all([stack.newPlayer(), stack.newPlayer()]);
    const request = { requestId: "{same}: id" };

    const games = await Promise.all(Array.from({ length: 10 }, () => gameOf(ann, request)));

    expect(new Set(games.map(({ id, diceCommitment }) => id + diceCommitment)).size).toBe(1);
    expect((await gameOf(ben, request)).id).not.toBe(games[0].id);
    await expect(gameOf(ann, { ...request, unlisted: true })).rejects.toMatchObject({
      code: 6,
      reason: "REQUEST_ID_REUSED",
    });
  });

  it("doesn't use up the request id of a refused request", async () => {
    const player = await stack.newPlayer();

    expect(await outcomeOf(gameOf(player, { requestId: "first", autoStartPlayers: 9 }))).toBe(
      "INVALID_REQUEST",
    );
    expect(await outcomeOf(gameOf(player, { requestId: "first", autoStartPlayers: 2 }))).toBe("OK");
  });

  it("refuses a board on which one move could take over 100 jumps", async () => {
    const player = await stack.newPlayer();
    const withChainOf = (length) =>
      onBoard({
        size: 200,
        ladders: Array.from({ length }, (_, index) => ({ bottom: index + 1, top: index + 2 })),
      });

    expect(await outcomeOf(gameOf(player, withChainOf(100)))).toBe("OK");
    expect(await outcomeOf(gameOf(player, { ...withChainOf(101), rules: { singleJump: true } }))).toBe("OK");
    await expect(gameOf(player, withChainOf(101))).rejects.toThrow(
      "INVALID_BOARD: over 100 jumps follow one another from cell 1,",
    );
  });

  it.each([
    ["INVALID_REQUEST: mode", { mode: 7 }],
    ["INVALID_REQUEST: auto_start_players", { autoStartPlayers: 1 }],
    ["INVALID_REQUEST: turn_timeout", withClock(99)],
    ["INVALID_REQUEST: turn_timeout", withClock(3_600_001)],
    ["INVALID_REQUEST: request_id", { requestId: "x".repeat(129) }],
    ["INVALID_REQUEST: dice_scripts[1].dice[2]", withDice([1], [1, 6, 7])],
    ["INVALID_REQUEST: dice_scripts", withDice([], [], [], [], [], [])],
    ["INVALID_REQUEST: rules.overshoot", { rules: { overshoot: 9 } }],
    ["INVALID_REQUEST: rules.dice_count", { rules: { diceCount: 5 } }],
    ["INVALID_REQUEST: board_spec.size", fromSpec({ size: 1 })],
    ["INVALID_REQUEST: pay_prizes", { mode: proto.GameMode.GAME_MODE_TURN_BASED, payPrizes: true }],
    ["INVALID_BOARD", onBoard({ snakes: snakesOn(100) })],
    ["UNWINNABLE_BOARD: no sequence", onBoard({ snakes: snakesOn(94, 95, 96, 97, 98, 99) })],
    [
      "UNWINNABLE_BOARD: a piece on cell",
      onBoard({ snakes: snakesOn(94, 95, 96, 97, 98, 99), ladders: [{ bottom: 1, top: 100 }] }),
    ],
  ])("refuses with %s", async (message, request) => {
    await expect(gameOf(await stack.operator(), request)).rejects.toMatchObject({
      code: 3,
      message: expect.stringContaining(message),
    });
  });
});
