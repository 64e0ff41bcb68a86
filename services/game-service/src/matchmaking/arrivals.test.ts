import { describe, expect, it } from "vitest";
import { Arrivals } from "./arrivals.js";

/** Players who arrive together. As in the matchmaker, those who skip the queue reserve a seat at once. */
function arrive(arrivals, count, campaignId = "") {
  return Array.from({ length: count }, () => {
    const arrival = arrivals.add(campaignId);
    if (arrival.skipsQueue) arrival.reserveSeat();
    return arrival;
  });
}

/** Lets each in turn take a seat, and returns how many sat down in each extra lobby. */
function seat(waiting) {
  const sizes = new Map();
  for (const arrival of waiting) {
    if (!arrival.skipsQueue) arrival.reserveSeat();
    if (arrival.extraKey) sizes.set(arrival.extraKey, (sizes.get(arrival.extraKey) ?? 0) + 1);
    arrival.useSeat();
    arrival.end();
  }
  return [...sizes.values()];
}

describe("Arrivals", () => {
  it.each([
    [50, 0],
    [51, 1],
    [63, 3],
    [100, 10],
    [300, 10],
  ])("leaves no seat empty when %i players at once fill %i extra lobbies", (players, lobbies) => {
    expect(seat(arrive(new Arrivals(), players))).toEqual(Array(lobbies).fill(5));
  });

  it("gives the seat of a player who was refused to one who queued", () => {
    const waiting = arrive(new Arrivals(), 60);
    for (const refused of waiting.splice(53, 4)) refused.end();

    expect(seat(waiting)).toEqual([5, 5]);
  });

  it("keeps one campaign's players out of another's extra lobbies", () => {
    const arrivals = new Arrivals();
    const rush = arrive(arrivals, 51, "spring");

    expect(seat(arrive(arrivals, 4, "summer"))).toEqual([]);
    expect(seat(rush)).toEqual([5]);
  });

  it("sends players to the open lobby again once a rush is over", () => {
    const arrivals = new Arrivals();
    for (const refused of arrive(arrivals, 51)) refused.end();

    expect(seat(arrive(arrivals, 5))).toEqual([]);
  });
});
