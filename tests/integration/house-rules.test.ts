import { fetchRecord, followGame, playEagerly, proto, verifyRecord } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { collect, kindOf, onBoard, setTable, withDice } from "../support/table.js";

const stack = sharedStack();

const { THIRD_IN_A_ROW_BACK_TO_START, THIRD_IN_A_ROW_CANCEL_MOVE, THIRD_IN_A_ROW_END_MOVE } =
  proto.ThirdInARow;
const TURN_BASED = { mode: proto.GameMode.GAME_MODE_TURN_BASED };

const named = (value) => ({ boardSource: { $case: "boardName", value } });
const cellsOf = ({ seats }) => seats.map(({ cell }) => cell);
const movesIn = (events) =>
  events.filter((event) => kindOf(event) === "moved").map(({ event }) => event.value);

describe("a move", () => {
  it("holds all its throws, in the answer, in a retry's answer and in the log", async () => {
    const { gameId, operator, players, roll, allEvents } = await setTable(stack, {
      ...onBoard({ ladders: [{ bottom: 12, top: 30 }] }),
      ...withDice([6, 6, 2], [1]),
      rules: { rollAgain: true },
    });

    const { move } = await roll(players[0], 1);
    const { move: single } = await roll(players[1], 1);
    await operator.game.cancelGame({ gameId });

    expect(move).toMatchObject({ moveNumber: 1, dice: [6], fromCell: 0, landedCell: 6, toCell: 32 });
    expect(move.throws).toEqual([
      { dice: [6], roll: 6, fromCell: 0, landedCell: 6, toCell: 6, jumps: [] },
      { dice: [6], roll: 6, fromCell: 6, landedCell: 12, toCell: 30, jumps: [{ fromCell: 12, toCell: 30 }] },
      { dice: [2], roll: 2, fromCell: 30, landedCell: 32, toCell: 32, jumps: [] },
    ]);
    expect(single).toMatchObject({ toCell: 1, throws: [] });
    expect((await roll(players[0], 1)).move).toEqual(move);
    expect(movesIn(await allEvents())).toEqual([move, single]);
  });

  it.each([
    ["on the start cell", THIRD_IN_A_ROW_BACK_TO_START, 0],
    ["where the move began", THIRD_IN_A_ROW_CANCEL_MOVE, 3],
    ["where it is", THIRD_IN_A_ROW_END_MOVE, 15],
  ])("ends with a third six, which leaves the piece %s", async (_, thirdInARow, cell) => {
    const rules = { rollAgain: true, thirdInARow };
    const { players, playRound, roll, read } = await setTable(stack, {
      ...withDice([3, 6, 6, 6], [1, 1]),
      rules,
    });
    await playRound();

    const [{ move }] = await playRound();

    expect(move.throws.at(-1)).toMatchObject({ dice: [6], fromCell: 15, landedCell: 15, toCell: cell });
    expect((await roll(players[0], 2)).move).toEqual(move);
    expect(await read()).toMatchObject({ rules, seats: [{ cell }, { cell: 2 }] });
  });

  it("leaves the start cell only with an entry roll", async () => {
    const { playRound, read } = await setTable(stack, {
      ...withDice([5, 6], [1, 5]),
      rules: { entryRolls: [6, 1, 6] },
    });

    await playRound();
    expect(cellsOf(await read())).toEqual([0, 1]);
    await playRound();
    expect(await read()).toMatchObject({ rules: { entryRolls: [1, 6] }, seats: [{ cell: 6 }, { cell: 6 }] });
  });
});

describe("a turn-based game", () => {
  it("bumps a piece, and says so to a retry too", async () => {
    const table = await setTable(stack, { ...TURN_BASED, ...withDice([4], [4]), tableRules: { bump: true } });
    const [ann, ben] = table.players;
    await table.roll(ann, 1);

    const { move } = await table.roll(ben, 1);

    expect(move.bumps).toEqual([{ playerId: ann.playerId, throwIndex: 0, fromCell: 4, toCell: 0 }]);
    expect((await table.roll(ben, 1)).move).toEqual(move);
    expect(cellsOf(await table.read())).toEqual([0, 4]);
  });

  it("plays on for places", async () => {
    const { players, roll, read } = await setTable(stack, {
      ...TURN_BASED,
      ...onBoard({ size: 6 }),
      ...withDice([1, 1], [6], [2, 4]),
      seats: 3,
      tableRules: { playForPlaces: true },
    });
    const [ann, ben, cleo] = players;

    for (const player of [ann, ben, cleo, ann, cleo]) await roll(player);

    expect(await read()).toMatchObject({
      status: proto.GameStatus.GAME_STATUS_FINISHED,
      places: [ben.playerId, cleo.playerId],
      winnerIds: [ben.playerId],
    });
  });

  it("with every rule is followed to its end on the classic board, and verifies", async () => {
    const { gameId, players, read } = await setTable(stack, {
      ...TURN_BASED,
      ...named("classic"),
      seats: 3,
      rules: { rollAgain: true, thirdInARow: THIRD_IN_A_ROW_CANCEL_MOVE, entryRolls: [1, 6] },
      tableRules: { bump: true, playForPlaces: true },
    });
    const following = collect(followGame(stack.anonymous, await read()));

    await Promise.all(players.map((player) => playEagerly(player, gameId)));

    const { seats, places } = await read();
    expect(places).toHaveLength(2);
    expect((await following).at(-1).game).toMatchObject({ seats, places });
    expect(verifyRecord(await fetchRecord(stack.anonymous, gameId))).toMatchObject({ valid: true });
  });
});

describe("CreateGame", () => {
  const create = async (request) => (await (await stack.operator()).game.createGame(request)).game;
  const refusalOf = (field) => ({ reason: "INVALID_REQUEST", metadata: { field } });

  it.each([
    { rules: { rollAgain: true } },
    { rules: { entryRolls: [6] } },
    { ...TURN_BASED, tableRules: { bump: true } },
    { ...TURN_BASED, tableRules: { playForPlaces: true } },
  ])("makes a game with %j practice, and lets nobody make it pay", async (request) => {
    const { campaignId } = await openCampaign(stack);
    const player = await stack.newPlayer();
    const paying = { ...request, payPrizes: true };

    expect(await create(request)).toMatchObject({ ...request, paysPrizes: false, prizeTable: undefined });
    await expect(create(paying)).rejects.toMatchObject(refusalOf("pay_prizes"));
    await expect(player.game.createGame(paying)).rejects.toMatchObject(refusalOf("pay_prizes"));
    await expect(create({ ...request, campaignId })).rejects.toMatchObject(refusalOf("campaign_id"));
    await expect(create({ ...paying, campaignId })).rejects.toMatchObject(refusalOf("campaign_id"));
  });

  it("takes house rules that are all off for none", async () => {
    const game = await create({ rules: { rollAgain: false, entryRolls: [] }, tableRules: {} });

    expect(game).toMatchObject({ paysPrizes: true, tableRules: undefined });
  });

  it("knows boards by name, and finds their shortest games under the rules", async () => {
    const [classic, faster, quick] = await Promise.all([
      create(named("classic")),
      create({ ...named("classic"), rules: { rollAgain: true } }),
      create(named("quick")),
    ]);

    expect(classic).toMatchObject({ paysPrizes: false, shortestMoves: 7 });
    expect(classic.board.ladders).toContainEqual({ bottom: 28, top: 84 });
    expect(faster.shortestMoves).toBeLessThan(7);
    expect(quick.board.size).toBe(30);
  });

  it.each([
    ["board_name", named("Classic board")],
    ["board_name", named("")],
    ["board_name", named("constructor")],
    ["table_rules", { tableRules: { bump: true } }],
    ["rules.roll_again", { rules: { rollAgain: true, diceFaces: 1 } }],
    ["rules.third_in_a_row", { rules: { thirdInARow: THIRD_IN_A_ROW_END_MOVE } }],
    ["rules.third_in_a_row", { rules: { rollAgain: true, thirdInARow: 9 } }],
    ["rules.entry_rolls", { rules: { entryRolls: [7] } }],
    ["rules.entry_rolls", { ...named("classic"), rules: { diceCount: 2, entryRolls: [1] } }],
  ])("names %s when it refuses %j", async (field, request) => {
    await expect(create(request)).rejects.toMatchObject(refusalOf(field));
  });

  it("refuses a board that the house rules make unwinnable", async () => {
    const board = onBoard({ size: 5 });

    expect(await create(board)).toMatchObject({ shortestMoves: 1 });
    await expect(create({ ...board, rules: { entryRolls: [6] } })).rejects.toThrow("UNWINNABLE_BOARD");
  });
});
