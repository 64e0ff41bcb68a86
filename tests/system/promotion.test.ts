import { signUp } from "@ladders/client";
import { afterAll, describe, expect, it } from "vitest";
import { startStack } from "../stack/index.js";
import { kindOf, outcomeOf, setTable, shortPayingGame } from "../support/table.js";

const stack = await startStack({
  replicas: { web: 0 },
  env: {
    LADDERS_GUESTS: "off",
    LADDERS_PAYING_GAMES: "operator",
    LADDERS_PRIZE_BUDGET_CENTS: "2000",
    LADDERS_PRIZE_TABLE: JSON.stringify({ winnerCents: 100, bumperCents: [400] }),
  },
});
afterAll(stack.stop);

const [prize] = stack.processes.prize;
const [board] = stack.processes.board;
const operator = await stack.operator();
const payingTable = () => setTable(stack, shortPayingGame([6, 6], [1, 1]));
const unpaidIds = async () => (await operator.game.listGames({ unpaid: true })).games.map(({ id }) => id);

async function finish(table) {
  await table.playRound();
  await table.playRound();
}

describe("a promotion", () => {
  it("takes no guests, and pays only for the operator's games", async () => {
    const player = await stack.newPlayer();

    expect(await outcomeOf(signUp(stack.anonymous, "Ann"))).toBe("NOT_ALLOWED");
    expect((await player.game.createGame({ payPrizes: true })).game.practiceReason).toContain("operator");
    expect((await operator.game.quickJoin({})).game.paysPrizes).toBe(false);
    expect((await operator.game.createGame({})).game.prizeTable).toEqual({
      winnerCents: 100,
      bumperCents: [400],
    });
  });

  it("goes on without prize-service and board-service, and pays later by the table that a game took", async () => {
    await prize.stop("SIGKILL");
    const table = await payingTable();
    await board.stop("SIGKILL");
    await finish(table);
    expect(await unpaidIds()).toEqual([table.gameId]);

    await Promise.all([
      board.start(),
      prize.start({ LADDERS_PRIZE_TABLE: JSON.stringify({ winnerCents: 1500 }) }),
    ]);

    expect((await table.allEvents()).at(-1).event.value.payouts).toMatchObject([{ totalCents: 500 }]);
    expect(await unpaidIds()).toEqual([]);
  });

  it("records a settlement that prize-service refuses, and keeps listing it as unpaid", async () => {
    const table = await payingTable();
    const forged = {
      gameId: table.gameId,
      shortestMoves: 1,
      winners: [{ playerId: "x", name: "X", moves: 1 }],
      prizeTable: { winnerCents: 1 },
    };
    await (await stack.service()).prize.settleGame(forged);
    await finish(table);

    expect(kindOf((await table.allEvents()).at(-1))).toBe("settlementFailed");
    expect((await table.read()).settlementFailure).toContain("SETTLEMENT_CONFLICT");
    expect(await unpaidIds()).toEqual([table.gameId]);
  });

  it("makes new games practice once the budget is spent, and pays those under way in full", async () => {
    const [spending, underWay] = [await payingTable(), await payingTable()];
    await finish(spending);
    await spending.allEvents();

    expect(await (await payingTable()).read()).toMatchObject({
      paysPrizes: false,
      practiceReason: "The prize budget has been spent",
    });

    await finish(underWay);
    await underWay.allEvents();
    expect((await underWay.players[0].prize.getWallet({})).balanceCents).toBe(1500);
  });
});
