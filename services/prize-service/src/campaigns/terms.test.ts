import { proto } from "@ladders/contracts";
import { describe, expect, it } from "vitest";
import { forecastSpentTime } from "./report.js";
import { allowance, carryDay, dayOf } from "./terms.js";

const at = Date.parse;

describe("a campaign's day", () => {
  it.each([
    ["Asia/Kolkata", "2026-03-01T18:29:59Z", "2026-03-01", "2026-03-01T18:30:00Z"],
    ["Asia/Kolkata", "2026-03-01T18:30:00Z", "2026-03-02", "2026-03-02T18:30:00Z"],
    // Summer time begins, and ends.
    ["Europe/Paris", "2026-03-28T23:00:00Z", "2026-03-29", "2026-03-29T22:00:00Z"],
    ["Europe/Paris", "2026-10-24T22:00:00Z", "2026-10-25", "2026-10-25T23:00:00Z"],
    // The next day has no midnight.
    ["America/Santiago", "2026-09-05T12:00:00Z", "2026-09-05", "2026-09-06T04:00:00Z"],
    ["America/Nuuk", "2026-03-28T01:30:00Z", "2026-03-27", "2026-03-28T02:00:00Z"],
    // The next day has two.
    ["Atlantic/Azores", "2026-10-24T12:00:00Z", "2026-10-24", "2026-10-25T00:00:00Z"],
    ["America/Havana", "2026-10-31T12:00:00Z", "2026-10-31", "2026-11-01T04:00:00Z"],
  ])("in %s at %s is %s, until %s", (timeZone, time, date, end) => {
    expect(dayOf({ timeZone }, at(time))).toMatchObject({ date, endTime: at(end) });
  });
});

describe("after a change of time zone", () => {
  it.each([
    ["UTC", "Europe/Paris", "2026-01-11T23:00:00Z"],
    ["UTC", "America/New_York", "2026-01-11T05:00:00Z"],
    ["Europe/Paris", "Europe/Berlin", "2026-01-10T23:00:00Z"],
    // There the same date has yet to begin.
    ["Pacific/Kiritimati", "Pacific/Pago_Pago", "2026-01-11T11:00:00Z"],
  ])("from %s to %s, the day goes on until %s", (before, timeZone, end) => {
    const now = at("2026-01-10T09:00:00Z");
    const terms = { timeZone, carriedDay: carryDay({ timeZone: before }, timeZone, now) };

    expect(dayOf(terms, at(end) - 1)).toMatchObject({ date: "2026-01-10", endTime: at(end) });
    expect(dayOf(terms, at(end)).date > "2026-01-10").toBe(true);
  });
});

describe("a player's allowance", () => {
  const today = { endTime: 5000 };

  it.each([
    ["no limit", {}, { today: 9, inAll: 9 }, {}],
    [
      "the nearer limit",
      { entriesPerDay: 3, entriesPerPlayer: 10 },
      { today: 1, inAll: 9 },
      { entriesLeft: 1 },
    ],
    [
      "another tomorrow",
      { entriesPerDay: 1 },
      { today: 2, inAll: 2 },
      { entriesLeft: 0, nextEntryTime: 5000 },
    ],
    [
      "no other, past the limit",
      { entriesPerDay: 1, entriesPerPlayer: 2 },
      { today: 1, inAll: 2 },
      { entriesLeft: 0 },
    ],
    [
      "no other, on the last day",
      { entriesPerDay: 1, endTime: 5000 },
      { today: 1, inAll: 1 },
      { entriesLeft: 0 },
    ],
  ])("has %s", (_, terms, used, expected) => {
    expect(allowance({ entriesPerDay: 0, entriesPerPlayer: 0, ...terms }, used, today)).toEqual(expected);
  });
});

describe("the forecast", () => {
  const campaign = {
    terms: {
      timeZone: "UTC",
      startTime: at("2026-01-01"),
      budgetCents: 20_200,
      prizeTable: { winnerCents: 100, bumperCents: [] },
    },
    state: proto.CampaignState.CAMPAIGN_STATE_OPEN,
    paidCents: 10_000,
    readAt: at("2026-01-20T12:00:00Z"),
  };

  it("goes by the rate of the last seven days", () => {
    const days = [
      { date: "2026-01-13", paidCents: 3500 },
      { date: "2026-01-14", paidCents: 6000 },
      { date: "2026-01-20", paidCents: 500 },
    ];

    expect(forecastSpentTime(campaign, days)).toEqual(new Date("2026-01-30T12:00:00Z"));
  });

  it("is no earlier than pacing lets the last of the budget go, however fast the first day's share went", () => {
    const terms = { ...campaign.terms, paced: true, endTime: at("2026-01-11") };
    const firstMorning = { ...campaign, terms, paidCents: 2000, readAt: at("2026-01-01T01:00:00Z") };

    expect(forecastSpentTime(firstMorning, [{ date: "2026-01-01", paidCents: 2000 }])).toEqual(
      new Date("2026-01-10T00:00:00Z"),
    );
  });

  it("takes a prize in the first seconds for an hour's worth", () => {
    const forecastAt = (time) =>
      forecastSpentTime({ ...campaign, paidCents: 100, readAt: at(time) }, [
        { date: "2026-01-01", paidCents: 100 },
      ]) - at(time);

    expect(forecastAt("2026-01-01T00:00:10Z")).toBe(forecastAt("2026-01-01T01:00:00Z"));
    expect(forecastAt("2026-01-01T02:00:00Z")).toBe(2 * forecastAt("2026-01-01T01:00:00Z"));
  });

  it("is left out when nothing has been paid lately", () => {
    expect(forecastSpentTime(campaign, [{ date: "2026-01-13", paidCents: 10_000 }])).toBeUndefined();
  });
});
