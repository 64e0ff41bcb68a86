import fc from "fast-check";
import { expect, it } from "vitest";
import { gameDice, mostPayableCents, prizeFor, STANDARD_PRIZE_TABLE } from "../index.js";
import { SEED, TestGame } from "./testing/test-game.js";

const SHORT_BOARD = {
  board: { size: 12, startCell: 0, snakes: [{ head: 11, tail: 2 }], ladders: [] },
  shortestMoves: 2,
};

/** What the game pays if these players stay, and the others leave at the start. */
function payoutIf(stayers, players, scripts) {
  const table = TestGame.started(players, { ...SHORT_BOARD, scripts });
  table.leave(...players.filter((player) => !stayers.includes(player)));
  for (let round = 0; round < 10; round++) table.roll(...stayers);

  const winners = table.game.seats.filter(({ playerId }) => table.game.winnerIds.includes(playerId));
  return winners.reduce((sum, { moves }) => sum + prizeFor(STANDARD_PRIZE_TABLE, moves, 2).totalCents, 0);
}

it("the most that a game can pay is what the best choice of leavers would get", () => {
  const script = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 10, maxLength: 10 });

  const property = fc.property(fc.array(script, { minLength: 2, maxLength: 4 }), (scripts) => {
    const players = [..."ABCD"].slice(0, scripts.length);
    const { game } = TestGame.started(players, { ...SHORT_BOARD, scripts });
    const choices = players.reduce((sets, player) => sets.flatMap((set) => [set, [...set, player]]), [[]]);

    const most = Math.max(...choices.map((stayers) => payoutIf(stayers, players, scripts)));
    expect(mostPayableCents(game, gameDice(SEED, game.setup.rules, scripts))).toBe(most);
  });
  fc.assert(property, { seed: 11, numRuns: 100 });
});
