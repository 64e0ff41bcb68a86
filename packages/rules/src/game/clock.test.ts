import { describe, expect, it } from "vitest";
import { nextEvictionAt } from "./clock.js";
import { TestGame, TIMEOUT } from "./testing/test-game.js";

describe("the clock", () => {
  it("evicts after the deadline, not at it", () => {
    const table = TestGame.started(["A", "B"]);
    expect(nextEvictionAt(table.game)).toBe(TIMEOUT + 1);

    table.now = TIMEOUT;
    expect(table.roll("A")).toBe("OK");
    table.tickAt(TIMEOUT + 1);
    expect(table.states).toBe("A:toRoll B:evicted");
  });

  it("takes all who are overdue together, and starts the freed clocks then", () => {
    const table = TestGame.started(["A", "B", "C"]);
    table.roll("A");
    table.tickAt(5 * TIMEOUT);

    expect(table.states).toBe("A:toRoll B:evicted C:evicted");
    expect(table.deadlineOf("A")).toBe(6 * TIMEOUT);
  });

  it("fails a late roll, and keeps the eviction although the roll is refused", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A");
    table.now = TIMEOUT + 1;

    expect(table.roll("B")).toBe("PLAYER_EVICTED");
    expect(table.events.at(-1).fact).toEqual({ type: "playerEvicted", playerId: "B" });
  });

  it("isn't restarted by another's join, roll or leaving, nor by a retry or a refusal", () => {
    const table = TestGame.started(["A", "B", "C"]);
    table.now = 1000;
    table.join("D", "A");
    table.roll("B");
    table.leave("C");
    table.send({ type: "roll", playerId: "A", moveNumber: 7 });

    expect([table.deadlineOf("A"), table.deadlineOf("D")]).toEqual([TIMEOUT, 1000 + TIMEOUT]);
  });

  it("stops during a freeze, and starts in full after it", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A");
    table.now = TIMEOUT - 1;
    table.join("C");
    expect(table.deadlineOf("B")).toBeUndefined();

    table.tickAt(2 * TIMEOUT);
    expect(table.states).toBe("A:waiting B:toRoll C:evicted");
    expect(table.deadlineOf("B")).toBe(3 * TIMEOUT);
  });

  it("gives a full turn after an outage, once", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A");
    table.outageEndedAt = 3 * TIMEOUT;
    table.tickAt(3 * TIMEOUT + 10);
    table.tickAt(4 * TIMEOUT);

    expect(table.events.at(-1)).toMatchObject({
      time: 3 * TIMEOUT + 10,
      fact: { type: "deadlinesExtended" },
      seatUpdates: [{ playerId: "B", state: "toRoll", deadline: 4 * TIMEOUT }],
    });
  });

  it("never runs backwards in the log", () => {
    const table = TestGame.started(["A", "B"]);
    table.now = 50;
    table.roll("A");
    table.now = 49;
    table.roll("B");

    expect(table.events.slice(-2).map(({ time }) => time)).toEqual([50, 50]);
  });

  it("is absent from a game without a timeout", () => {
    const table = TestGame.started(["A", "B"], { turnTimeoutMs: undefined });
    table.tickAt(Number.MAX_SAFE_INTEGER);

    expect(table.states).toBe("A:toRoll B:toRoll");
  });
});
