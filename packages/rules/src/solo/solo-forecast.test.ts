import { expect, test } from "vitest";
import { moveRules } from "../board/move-rules.js";
import { namedBoard } from "../board/named-boards.js";
import { averageChancesOn } from "./average-chances.js";
import { placePrizes } from "./place-prizes.js";
import { soloChances } from "./solo-chances.js";
import { forecastSolo } from "./solo-forecast.js";

const oneRoll = {
  board: { size: 10, startCell: 0, snakes: [], ladders: [] },
  rules: moveRules(),
  rolls: 1,
  keepPlace: false,
};
const mug = { id: "mug", cells: [1], cents: 600, stock: 250 };
const cash = { id: "cash", cells: [2, 3], cents: 300 };
const plan = {
  solo: { ...oneRoll, prizes: [mug, cash] },
  budgetCents: 500_000,
  days: 10,
  entriesPerDay: 600,
  gamesEach: 1,
};

test("says what a game costs, and when each stock and the budget run out", () => {
  // A day gives 100 mugs and 200 cash prizes. The mugs take 150,000 cents, and the cash 60,000 a day.
  const { gameCents, prizes, budgetOutDay, paidCents, refusedEntries } = forecastSolo({
    ...plan,
    paced: false,
  });

  expect(gameCents).toBeCloseTo(200);
  expect(prizes.map(({ stockOutDay }) => stockOutDay)).toEqual([3, undefined]);
  expect(budgetOutDay).toBe(6);
  expect(paidCents).toBeCloseTo(499_701);
  expect(refusedEntries).toBeCloseTo(6000 - 3497, 1);
});

test("pacing makes both last to the final day", () => {
  const { prizes, budgetOutDay } = forecastSolo({ ...plan, paced: true });

  expect(prizes[0]).toMatchObject({ stockOutDay: 10, pacedOutDays: 9 });
  expect(budgetOutDay).toBe(10);
});

test("where places are kept, a chance is the mean over a customer's games", () => {
  const journey = { ...oneRoll, rules: moveRules({ diceFaces: 1 }), keepPlace: true };
  expect(averageChancesOn(journey, 20)([mug])[0]).toBeCloseTo(2 / 20);
});

test("finds cells that come close to wanted chances, around the prizes that have theirs", () => {
  const game = { board: namedBoard("quick"), rules: moveRules(), rolls: 6, keepPlace: false };
  const wanted = [
    { id: "fixed", cells: [30] },
    { id: "coffee", cells: [], chance: 1 / 4 },
    { id: "mug", cells: [], chance: 1 / 15 },
    { id: "points", cells: [] },
  ];
  const prizes = placePrizes(game, wanted, 1);
  const chances = soloChances({ ...game, prizes }).prizes;

  expect([prizes[0].cells, prizes[3].cells]).toEqual([[30], []]);
  expect(chances.get("coffee") * 4).toBeCloseTo(1, 1);
  expect(chances.get("mug") * 15).toBeCloseTo(1, 1);
});

test("finds cells for many prizes on a large board", () => {
  const game = { board: namedBoard("classic"), rules: moveRules(), rolls: 10, keepPlace: false };
  const wanted = [15, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 250].map((games) => {
    return { id: `1 in ${games}`, cells: [], chance: 1 / games };
  });
  const chances = soloChances({ ...game, prizes: placePrizes(game, wanted, 1) }).prizes;

  for (const { id, chance } of wanted) expect(Math.abs(chances.get(id) / chance - 1), id).toBeLessThan(0.25);
});

test("gives a likely prize many cells where customers keep their places", () => {
  const game = { board: namedBoard("classic"), rules: moveRules(), rolls: 1, keepPlace: true };
  const prizes = placePrizes(game, [{ id: "coffee", cells: [], chance: 0.3 }], 10);

  expect(averageChancesOn(game, 10)(prizes)[0]).toBeCloseTo(0.3, 1);
});

test("says which chances are out of reach, and spoils no other for their sake", () => {
  const wanted = (...chances) => chances.map((chance, index) => ({ id: `p${index}`, cells: [], chance }));

  expect(placePrizes(oneRoll, wanted(1 / 3, 1 / 1000), 1)).toMatchObject([
    { foundChance: expect.closeTo(1 / 3), isMissed: false },
    { foundChance: expect.closeTo(1 / 6), isMissed: true },
  ]);
  // One roll reaches six cells.
  expect(
    placePrizes(oneRoll, wanted(...Array(7).fill(1 / 7)), 1).filter(({ isMissed }) => isMissed),
  ).toMatchObject([{ cells: [], foundChance: 0 }]);
});
