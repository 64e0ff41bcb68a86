import { describe, expect, it } from "vitest";
import { LADDER_TO_THE_END, SEED, TestGame } from "./testing/test-game.js";

describe("the barrier", () => {
  it("lets all play a move in any order, and nobody the next until all have", () => {
    const table = TestGame.started(["A", "B", "C"]);

    expect(table.roll("C", "A")).toBe("OK");
    expect(table.roll("C")).toBe("WAITING_FOR_PLAYERS");
    expect(table.game.round).toBe(1);

    table.roll("B");
    expect(table.states).toBe("A:toRoll B:toRoll C:toRoll");
    expect(table.game.round).toBe(2);
  });

  it("refuses a roll for the first reason that applies", () => {
    const table = new TestGame();
    const rollMove = (playerId, moveNumber) => table.send({ type: "roll", playerId, moveNumber });
    table.join("A", "B", "C");

    expect([rollMove("X", 9), rollMove("A", 9)]).toEqual(["NOT_IN_GAME", "GAME_NOT_STARTED"]);

    table.send({ type: "start" });
    table.roll("A");
    expect([rollMove("A", 9), rollMove("A", 2)]).toEqual(["WRONG_MOVE_NUMBER", "WAITING_FOR_PLAYERS"]);

    table.leave("B");
    table.tickAt(120_001);
    table.send({ type: "cancel", operatorId: "op", reason: "why" });
    expect(["A", "B", "C"].map((id) => rollMove(id, 9))).toEqual([
      "GAME_OVER",
      "NOT_IN_GAME",
      "PLAYER_EVICTED",
    ]);
  });

  it("takes a move that was already made as a retry, even from a player who has gone", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A");
    table.leave("A", "B");
    const { sequence } = table.game;

    expect(table.send({ type: "roll", playerId: "A", moveNumber: 1 })).toBe("OK");
    expect(table.game.sequence).toBe(sequence);
  });
});

describe("a late joiner", () => {
  it("plays 1 and 2 alone when A and B are at 2, and then all three play 3", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A", "B", "A", "B");
    table.join("C");

    expect(table.states).toBe("A:frozen B:frozen C:toRoll");
    table.roll("C");
    expect(table.states).toBe("A:frozen B:frozen C:toRoll");
    table.roll("C");
    expect(table.states).toBe("A:toRoll B:toRoll C:toRoll");
    expect(table.game.round).toBe(3);
  });

  it("plays 1 and 2 alone when A is at 2 and B at 1, and then B plays 2", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A", "B", "A");
    table.join("C");

    table.roll("C");
    expect(table.roll("B")).toBe("WAITING_FOR_PLAYERS");
    table.roll("C");
    expect(table.states).toBe("A:waiting B:toRoll C:waiting");
  });

  it("freezes nobody before the first move", () => {
    const table = TestGame.started(["A", "B"]);
    table.join("C");

    expect(table.states).toBe("A:toRoll B:toRoll C:toRoll");
  });

  it("waits for a later one who is further behind", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A", "B", "A", "B");
    table.join("C");
    table.roll("C");
    table.join("D");

    expect(table.states).toBe("A:frozen B:frozen C:waiting D:toRoll");
  });

  it("has caught up when the furthest player leaves", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A", "B", "A");
    table.join("C");
    table.roll("C");
    table.leave("A");

    expect(table.states).toBe("A:left B:toRoll C:toRoll");
  });

  it("can win while catching up", () => {
    const table = TestGame.started(["A", "B"], { ...LADDER_TO_THE_END, scripts: [[1, 1], [1, 1], [3]] });
    table.roll("A", "B", "A", "B");
    table.join("C");
    table.roll("C");

    expect(table.game).toMatchObject({ status: "finished", winnerIds: ["C"] });
    expect(table.states).toBe("A:waiting B:waiting C:won");
  });
});

describe("the end", () => {
  const afterAWins = () => {
    const table = TestGame.started(["A", "B", "C"], { ...LADDER_TO_THE_END, scripts: [[3], [3], [1]] });
    table.roll("A");
    return table;
  };

  it("waits for the others to play the winning move, and they may tie", () => {
    const table = afterAWins();
    table.roll("B");
    expect(table.game).toMatchObject({ status: "running", diceSeed: "" });

    table.roll("C");
    expect(table.game).toMatchObject({ status: "finished", winnerIds: ["A", "B"], diceSeed: SEED });
  });

  it("keeps a winner who leaves, when the others are evicted", () => {
    const table = afterAWins();
    table.leave("A");
    table.tickAt(120_001);

    expect(table.game).toMatchObject({ status: "finished", winnerIds: ["A"] });
    expect(table.states).toBe("A:won B:evicted C:evicted");
  });

  it("gives no win for being left alone", () => {
    const table = TestGame.started(["A", "B"]);
    table.leave("B");
    expect([table.roll("A", "A"), table.game.status]).toEqual(["OK", "running"]);

    table.leave("A");
    expect(table.game).toMatchObject({ status: "abandoned", winnerIds: [], diceSeed: SEED });
  });

  it("comes with no winner once all have played move 10,000", () => {
    const table = TestGame.started(["A", "B"], {
      board: { size: 9, startCell: 0, snakes: [{ head: 2, tail: 1 }], ladders: [] },
    });
    for (let round = 1; round < 10_000; round++) table.roll("A", "B");

    table.roll("A");
    expect(table.game.status).toBe("running");
    table.roll("B");
    expect(table.game).toMatchObject({ status: "abandoned", round: 10_000 });
  });

  it("by cancelling keeps the wins of the pieces that are home, as if those who had yet to roll had left", () => {
    const table = afterAWins();
    table.roll("B");

    table.send({ type: "cancel", operatorId: "op", reason: "Closing time" });

    expect(table.game).toMatchObject({ status: "finished", winnerIds: ["A", "B"] });
    expect(table.states).toBe("A:won B:won C:left");
  });

  it("by cancelling with voidPrizes has no winner, says who and why, and happens once", () => {
    const table = afterAWins();
    const cancel = { type: "cancel", operatorId: "op", reason: "Collusion", voidPrizes: true };

    expect([table.send(cancel), table.send({ ...cancel, reason: "Again" })]).toEqual(["OK", "OK"]);
    expect(table.game).toMatchObject({ status: "abandoned", winnerIds: [] });
    expect(table.states).toBe("A:waiting B:waiting C:waiting");
    expect(table.events.at(-1).fact).toMatchObject({
      type: "gameAbandoned",
      reason: "Collusion",
      cancelledBy: "op",
    });
  });

  it("of a finished game can't be cancelled, and is settled once", () => {
    const table = afterAWins();
    table.roll("B", "C");
    expect(table.send({ type: "cancel", operatorId: "op", reason: "Too late" })).toBe("GAME_OVER");

    table.send({ type: "recordPayouts", payouts: [{ playerId: "A" }] });
    table.send({ type: "recordPayouts", payouts: [{ playerId: "B" }] });
    table.send({ type: "recordSettlementFailure", reason: "Conflict" });
    expect(table.game).toMatchObject({ payouts: [{ playerId: "A" }], settlementFailure: "" });
  });
});

describe("a turn-based game", () => {
  it("goes in order of joining, and passes over who has gone", () => {
    const table = TestGame.started(["A", "B", "C"], { mode: "turnBased" });
    expect(table.roll("B")).toBe("WAITING_FOR_PLAYERS");

    table.roll("A");
    table.leave("B");
    expect(table.states).toBe("A:waiting B:left C:toRoll");
  });

  it("ends at once with the first arrival", () => {
    const table = TestGame.started(["A", "B"], {
      mode: "turnBased",
      ...LADDER_TO_THE_END,
      scripts: [[3], [3]],
    });
    table.roll("A");

    expect(table.game).toMatchObject({ status: "finished", winnerIds: ["A"] });
  });
});
