import { expect, test } from "vitest";
import { dailyFigures } from "./daily-figures.js";

const campaign = { startTime: new Date("2027-02-28T23:00Z"), endTime: undefined, timeZone: "Europe/Paris" };
const day = (date, paidCents) => ({ date, paidCents, games: 3, entries: 3, players: 2 });

test("quiet days are zero, spending adds up, and days to come have only their plan", () => {
  const plan = [1, 2, 3, 4].map((number) => ({ date: `2027-03-0${number}`, totalCents: 100 * number }));
  const days = [day("2027-03-01", 70), day("2027-03-03", 50)];

  expect(dailyFigures({ days, plan }, campaign, Date.parse("2027-03-02T23:30Z")).map(Object.values)).toEqual([
    ["2027-03-01", 3, 2, 70, 100],
    ["2027-03-02", 0, 0, 70, 200],
    ["2027-03-03", 3, 2, 120, 300],
    ["2027-03-04", null, null, null, 400],
  ]);
});

test("a campaign with no end has its days up to today, and none before it begins", () => {
  const datesAt = (now) =>
    dailyFigures({ days: [], plan: [] }, campaign, Date.parse(now)).map(({ date }) => date);

  expect(datesAt("2027-03-02T12:00Z")).toEqual(["2027-03-01", "2027-03-02"]);
  expect(datesAt("2027-02-20T12:00Z")).toEqual([]);
});
