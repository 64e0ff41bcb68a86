import { describe, expect, it } from "vitest";
import { LADDER_TO_THE_END, TestGame } from "./testing/test-game.js";

describe("a lobby", () => {
  it("has five seats, and frees one that is given up", () => {
    const table = new TestGame();
    table.join(..."ABCDE");
    expect([table.join("F"), table.game.joinable]).toEqual(["GAME_FULL", false]);

    table.leave("B");
    expect(table.join("F")).toBe("OK");
    expect(table.game.seats.map(({ playerId }) => playerId).join("")).toBe("ACDEF");
  });

  it("takes 50 joins in all", () => {
    const table = new TestGame();
    const outcomes = Array.from({ length: 51 }, () => [table.join("A"), table.leave("A")][0]);

    expect(outcomes).toEqual([...Array(50).fill("OK"), "JOIN_CLOSED"]);
  });

  it("of a campaign is abandoned when its joins run out with one player left", () => {
    const table = new TestGame({ campaignId: "spring" });
    table.join("A");
    for (let join = 0; join < 49; join++) {
      table.join("B");
      table.leave("B");
    }

    table.tickAt(0);

    expect(table.game.status).toBe("abandoned");
  });

  it.each([2, 5])("that starts by itself at %i waits for its three invited players", (autoStartPlayers) => {
    const table = new TestGame({ autoStartPlayers, invitedPlayerIds: [..."ABC"] });

    const statuses = [..."ABC"].map((player) => table.join(player) && table.game.status);

    expect(statuses).toEqual(["lobby", "lobby", "running"]);
  });

  it("is unchanged by a second join or a second leave, and refuses a stranger's leave", () => {
    const table = new TestGame();

    expect([table.join("A", "A"), table.leave("A", "A"), table.leave("X")]).toEqual([
      "OK",
      "OK",
      "NOT_IN_GAME",
    ]);
    expect(table.game.sequence).toBe(3);
  });

  it("starts with two players, by one of them, once", () => {
    const table = new TestGame();
    const startBy = (playerId) => table.send({ type: "start", playerId });
    table.join("A");
    expect(startBy("A")).toBe("NOT_ENOUGH_PLAYERS");

    table.join("B");
    expect([startBy("X"), startBy("B"), startBy("A")]).toEqual(["NOT_IN_GAME", "OK", "OK"]);
    expect(table.events.filter(({ fact }) => fact.type === "gameStarted")).toHaveLength(1);
  });

  it("starts by itself with the players that it was told to wait for", () => {
    const table = new TestGame({ autoStartPlayers: 3 });
    table.join("A", "B");
    expect(table.game.status).toBe("lobby");

    table.join("C");
    expect(table.game.status).toBe("running");
  });

  it("of a quick game starts after having two players for 10 s on end", () => {
    const table = new TestGame({ quick: true, autoStartPlayers: 5 });
    table.join("A", "B");
    table.now = 9000;
    table.leave("B");
    table.join("C");
    table.now = 15_000;
    table.join("D");

    table.tickAt(18_999);
    expect(table.game).toMatchObject({ status: "lobby", autoStartAt: 19_000 });
    table.tickAt(19_000);
    expect(table.game).toMatchObject({ status: "running", autoStartAt: undefined });
  });

  it("is abandoned after 30 minutes", () => {
    const table = new TestGame();
    table.tickAt(1_799_999);
    expect(table.game.status).toBe("lobby");

    table.now = 1_800_000;
    expect([table.join("A"), table.game.status]).toEqual(["GAME_OVER", "abandoned"]);
  });
});

describe("joining a running game", () => {
  it("shuts with the first third move, and stays shut when that player goes", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A", "B", "A", "B");
    expect(table.game.joinable).toBe(true);

    table.roll("A");
    table.leave("A");
    expect([table.join("C"), table.game.joinable]).toEqual(["JOIN_CLOSED", false]);
  });

  it("shuts when somebody reaches the final cell", () => {
    const table = TestGame.started(["A", "B"], { ...LADDER_TO_THE_END, scripts: [[3]] });
    table.roll("A");

    expect(table.join("C")).toBe("JOIN_CLOSED");
  });

  it("lets nobody back in, and gives nobody their seat", () => {
    const table = TestGame.started([..."ABCDE"]);
    table.roll("A", "B", "C");
    table.leave("D");
    table.tickAt(120_001);

    expect(["D", "E", "F"].map((id) => table.join(id))).toEqual(["JOIN_CLOSED", "JOIN_CLOSED", "GAME_FULL"]);
  });
});

describe("dice scripts", () => {
  it("go to the seats as they are at the start, and then to late joiners", () => {
    const table = new TestGame({ scripts: [[2], [4], [6]] });
    table.join("A", "B", "C");
    table.leave("A");
    table.send({ type: "start" });
    table.join("D");
    table.roll("D", "C", "B");

    expect(table.game.seats.map(({ playerId, cell }) => playerId + cell)).toEqual(["B2", "C4", "D6"]);
  });

  it("give several dice a move, and refuse a move that they can't complete", () => {
    const rules = { overshoot: "win", singleJump: false, diceCount: 2, diceFaces: 6 };
    const table = TestGame.started(["A", "B"], { rules, scripts: [[2, 3, 4]] });

    expect([table.roll("A", "B"), table.roll("A")]).toEqual(["OK", "DICE_SCRIPT_EXHAUSTED"]);
    expect(table.game.seats[0]).toMatchObject({ cell: 5, moves: 1, state: "toRoll" });
  });
});
