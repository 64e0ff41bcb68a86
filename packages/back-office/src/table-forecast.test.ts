import { generateBoard, movePiece, prizeFor, STANDARD_PRIZE_TABLE, STANDARD_RULES } from "@ladders/rules";
import { expect, test } from "vitest";
import { seededRandom } from "../../rules/src/board/seeded-random.js";
import { forecast } from "./table-forecast.js";

const BUDGET_CENTS = 50_000_000;
const CAMPAIGNS = 8;
const ROLLS = [1, 2, 3, 4, 5, 6];

// Other boards than the forecast's own, so that its sample is tested too.
const boards = Array.from({ length: 60 }, (_, index) => {
  const { board, solution } = generateBoard(`played-${index}`, { tidy: true }, STANDARD_RULES);
  const destinations = Array.from({ length: board.size }, (_, cell) =>
    ROLLS.map((roll) => movePiece(board, STANDARD_RULES, cell, roll).toCell),
  );
  return { ...board, destinations, shortestMoves: solution.shortestMoves };
});
const { tables, reserveCents } = forecast(STANDARD_PRIZE_TABLE, BUDGET_CENTS);

/** Plays a lockstep game, and returns what it pays. */
function playGame(players, random) {
  const { size, startCell, destinations, shortestMoves } = boards[random(boards.length)];
  const cells = Array(players).fill(startCell);

  for (let moves = 1; ; moves++) {
    let winners = 0;
    for (let seat = 0; seat < players; seat++) {
      cells[seat] = destinations[cells[seat]][random(ROLLS.length)];
      if (cells[seat] === size) winners++;
    }
    if (winners > 0) return winners * prizeFor(STANDARD_PRIZE_TABLE, moves, shortestMoves).totalCents;
  }
}

// The games' sampling error is about 1%, and so is the boards'.
test.each([2, 3, 4, 5])(
  "campaigns played at tables of %i cost and last what was forecast, within 4%",
  (players) => {
    const random = seededRandom(`tables of ${players}`);
    let entries = 0;
    let paidCents = 0;

    for (let campaign = 0; campaign < CAMPAIGNS; campaign++) {
      let leftCents = BUDGET_CENTS;
      for (; leftCents >= reserveCents; entries += players) leftCents -= playGame(players, random);
      paidCents += BUDGET_CENTS - leftCents;
    }

    const expected = tables.find((table) => table.players === players);
    expect(Math.abs(paidCents / entries / expected.entryCents - 1)).toBeLessThan(0.04);
    expect(Math.abs(entries / CAMPAIGNS / expected.entries - 1)).toBeLessThan(0.04);
  },
);
