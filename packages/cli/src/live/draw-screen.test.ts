import { stripVTControlCharacters } from "node:util";
import { proto } from "@ladders/client";
import { GAME_STATUSES, SEAT_STATES } from "@ladders/contracts";
import { expect, test } from "vitest";
import { drawScreen } from "./draw-screen.js";

function draw({ size = 100, cell = 7, columns = 80, rows = 24, name = "Ben", wraps = false }) {
  const game = proto.Game.fromPartial({
    status: GAME_STATUSES.running,
    round: 3,
    board: { size },
    seats: [
      { playerId: "ada", name: "Ada", cell, state: SEAT_STATES.waiting },
      { playerId: "ben", name, cell: 2, state: SEAT_STATES.toRoll, deadline: new Date(90_500) },
    ],
  });
  const viewer = { playerId: "ada", isManual: true, keys: "" };
  return drawScreen({ game, viewer, log: [], footer: "", now: 1000, columns, rows, wraps }).map(
    stripVTControlCharacters,
  );
}

test("the screen says who is awaited, and counts down by the server's time", () => {
  expect(draw({})).toEqual(
    expect.arrayContaining(["2 on 2    to roll   90 s  Ben", "Move 3: waiting for Ben."]),
  );
});

test("a name can't steer the terminal", () => {
  expect(draw({ name: "B\u0007\u202een" })).toContain("Move 3: waiting for B\ufffd\ufffden.");
});

test("the seats are beside the board in a wide terminal, unless a long line would wrap through it", () => {
  const seatLine = (wraps) => draw({ columns: 120, wraps }).find((line) => line.endsWith("90 s  Ben"));

  expect(seatLine(false)).toMatch(/│ {2}2 on 2/);
  expect(seatLine(true)).toMatch(/^2 on 2/);
});

test.for([
  { size: 100, columns: 80, rows: 24 },
  { size: 100, columns: 40, rows: 16 },
  { size: 100, columns: 140, rows: 20 },
  { size: 1000, columns: 80, rows: 24 },
])("the viewer's piece stays in sight on %o", (terminal) => {
  for (let cell = 3; cell <= terminal.size; cell += terminal.size / 100) {
    const lines = draw({ ...terminal, cell });

    expect(lines.length).toBeLessThanOrEqual(terminal.rows);
    expect(lines.join("\n"), `cell ${cell}`).toMatch(/─1─/);
  }
});
