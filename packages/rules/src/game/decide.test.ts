import { describe, expect, it } from "vitest";
import { applyEvent, decide, gameDice, isPlayedInOrder, moveOf, STANDARD_RULES } from "../index.js";
import { SEED, TestGame, TIMEOUT } from "./testing/test-game.js";

const movesIn = (events) => events.flatMap(({ fact }) => fact.move ?? []);

describe("a refusal's metadata", () => {
  it("names the round and who is awaited", () => {
    const table = TestGame.started(["A", "B,b", "C"]);

    table.roll("A", "A");

    expect(table.refusal.metadata).toEqual({ round: "1", awaited_player_ids: '["B,b","C"]' });
  });

  it("names the next move, or the field", () => {
    const table = TestGame.started(["A", "B"]);

    table.send({ type: "roll", playerId: "A", moveNumber: 3 });
    expect(table.refusal.metadata).toEqual({ next_move_number: "1" });

    table.send({ type: "roll", playerId: "A", moveNumber: -1 });
    expect(table.refusal.metadata).toEqual({ field: "move_number" });
  });

  it("names the move that had no dice, or was missed", () => {
    const table = TestGame.started(["A", "B"], { scripts: [[1], [1, 1]] });

    table.roll("A", "B", "B", "A");
    expect(table.refusal).toMatchObject({ reason: "DICE_SCRIPT_EXHAUSTED", metadata: { move_number: "2" } });

    table.now = TIMEOUT + 1;
    table.roll("A");
    expect(table.refusal).toMatchObject({ reason: "PLAYER_EVICTED", metadata: { move_number: "2" } });
  });

  it("names how many players a game needs and takes", () => {
    const table = new TestGame({ maxSeats: 3 });

    table.send({ type: "start" });
    expect(table.refusal.metadata).toEqual({ min_players: "2" });

    table.join("A", "B", "C", "D");
    expect(table.refusal.metadata).toEqual({ max_seats: "3" });
  });
});

describe("a move", () => {
  it("of several throws counts once for the barrier, and once a throw for a dice script", () => {
    const table = TestGame.started(["A", "B"]);
    const before = table.game;
    table.roll("A");
    const event = table.events.at(-1);
    const [single] = event.fact.move.throws;
    const move = moveOf("A", 1, [single, { ...single, fromCell: 1, landedCell: 2, toCell: 2 }]);
    table.game = applyEvent(before, { ...event, fact: { type: "moved", move } });
    table.roll("B");

    const dice = gameDice(SEED, STANDARD_RULES, [[1, 1, 5]]);
    const { events } = decide(table.game, { type: "roll", playerId: "A", moveNumber: 2 }, { now: 0, dice });

    expect(movesIn(events)).toMatchObject([{ moveNumber: 2, dice: [5], fromCell: 2, toCell: 7 }]);
  });

  it("is played in order unless a latecomer can still play it", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A", "B", "A", "B");
    table.join("C");
    table.roll("C", "C", "A");

    expect(table.join("D")).toBe("JOIN_CLOSED");
    expect(movesIn(table.events).map(({ moveNumber }) => moveNumber)).toEqual([1, 1, 2, 2, 1, 2, 3]);
    expect([2, 3].map(isPlayedInOrder)).toEqual([false, true]);
  });
});
