import { describe, expect, it } from "vitest";
import { moveRules } from "../index.js";
import { LADDER_TO_THE_END, TestGame, TIMEOUT } from "./testing/test-game.js";

const turnBased = (tableRules, scripts, setup = {}) =>
  TestGame.started([..."ABCD"].slice(0, scripts.length), {
    mode: "turnBased",
    tableRules,
    scripts,
    ...setup,
  });

const cells = ({ game }) => game.seats.map(({ cell }) => cell);
const bumps = ({ events }) => events.flatMap(({ fact }) => fact.bumps ?? []);

describe("bumping", () => {
  const BUMP = { bump: true, playForPlaces: false };

  it("sends the piece on which a throw ends to the start, and says so in the event", () => {
    const table = turnBased(BUMP, [[4], [4]], { board: { size: 30, startCell: 1, snakes: [], ladders: [] } });

    table.roll("A", "B");

    expect(cells(table)).toEqual([1, 5]);
    expect(bumps(table)).toEqual([{ playerId: "A", throwIndex: 0, fromCell: 5, toCell: 1 }]);
  });

  it("happens at the end of a ladder, and not to a piece that is passed", () => {
    const board = { size: 30, startCell: 0, snakes: [], ladders: [{ bottom: 2, top: 5 }] };
    const table = turnBased(BUMP, [[1], [5], [2]], { board });

    table.roll("A", "B", "C");

    expect(cells(table)).toEqual([1, 0, 5]);
  });

  it("goes by each throw of a move, and stands when a third six cancels the move", () => {
    const rules = moveRules({ rollAgain: true, thirdInARow: "cancelMove" });
    const table = turnBased(BUMP, [[6, 5, 2], [6, 1, 1], [2, 6, 6, 6], [1]], { rules });
    table.roll("A", "B", "C");
    table.leave("D");

    table.roll("A", "B", "C");

    expect(cells(table)).toEqual([13, 0, 2, 0]);
    expect(bumps(table)).toEqual([{ playerId: "B", throwIndex: 0, fromCell: 8, toCell: 0 }]);
  });

  it("spares a player who has left, and pieces on the start and the final cell", () => {
    const board = { ...LADDER_TO_THE_END.board, snakes: [{ head: 2, tail: 0 }] };
    const scripts = [[4], [2, 4], [3], [1, 2]];
    const table = turnBased({ bump: true, playForPlaces: true }, scripts, { board });
    table.roll("A", "B", "C", "D");
    table.leave("A");

    table.roll("B", "D");

    expect(cells(table)).toEqual([4, 4, 100, 100]);
    expect(bumps(table)).toEqual([]);
  });

  it("is off by default", () => {
    const table = turnBased(undefined, [[4], [4]]);

    table.roll("A", "B");

    expect(cells(table)).toEqual([4, 4]);
    expect(table.events.at(-1).fact).not.toHaveProperty("bumps");
  });
});

describe("playing for places", () => {
  const forPlaces = (scripts) => turnBased({ bump: false, playForPlaces: true }, scripts, LADDER_TO_THE_END);

  it("goes on until one player is left, and only the first to arrive wins", () => {
    const table = forPlaces([[1, 1, 1], [3], [1, 2], [1, 1, 1]]);

    table.roll("A", "B", "C", "D", "A", "C");
    expect(table.states).toBe("A:waiting B:won C:waiting D:toRoll");
    expect(table.roll("C")).toBe("WAITING_FOR_PLAYERS");

    table.roll("D", "A");
    expect(table.game).toMatchObject({ status: "finished", places: ["B", "C", "A"], winnerIds: ["B"] });
  });

  it("ends when an eviction leaves one player, and a place outlasts leaving", () => {
    const table = forPlaces([[3], [1], [1]]);
    table.roll("A");
    table.leave("A");
    expect(table.game.status).toBe("running");

    table.tickAt(TIMEOUT + 1);

    expect(table.game).toMatchObject({ status: "finished", places: ["A"], winnerIds: ["A"] });
  });

  it("lets a player whom the others have left play on for the win", () => {
    const table = forPlaces([[1, 2], [1]]);
    table.leave("B");

    expect(table.roll("A", "A")).toBe("OK");
    expect(table.game).toMatchObject({ status: "finished", places: ["A"] });
  });

  it("leaves no trace in other games", () => {
    const table = turnBased(undefined, [[3], [1], [1]], LADDER_TO_THE_END);

    table.roll("A");

    expect(table.game.status).toBe("finished");
    expect(table.game.places).toBeUndefined();
  });
});
