import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import { afterStep, NO_PROGRESS, stepsToCome } from "./steps.js";

const moved = (move) => proto.GameEvent.create({ event: { $case: "moved", value: move } });
const events = [
  moved({ playerId: "ann", moveNumber: 1, fromCell: 0, toCell: 6 }),
  moved({
    playerId: "ben",
    moveNumber: 1,
    throws: [
      { fromCell: 0, toCell: 6 },
      { fromCell: 6, toCell: 8 },
    ],
    bumps: [{ playerId: "ann", throwIndex: 0, fromCell: 6, toCell: 0 }],
  }),
  moved({ playerId: "ann", moveNumber: 2, fromCell: 0, toCell: 2 }),
];
const game = proto.Game.create({
  seats: [
    { playerId: "ann", moves: 2 },
    { playerId: "ben", moves: 1 },
  ],
});

test("each throw is shown in turn, and a bump between the throw that causes it and the next", () => {
  const progress = { ann: NO_PROGRESS, ben: NO_PROGRESS };
  const next = () => stepsToCome(game, events, (playerId) => progress[playerId])[0];

  const shown = [];
  for (let step = next(); step; step = next()) {
    shown.push(`${step.playerId} ${step.thrown ? "goes" : "is bumped"} to ${step.toCell}`);
    progress[step.move.playerId] = afterStep(progress[step.move.playerId], step.move);
  }

  expect(shown).toEqual([
    "ann goes to 6",
    "ben goes to 6",
    "ann is bumped to 0",
    "ben goes to 8",
    "ann goes to 2",
  ]);
});

test("a replay that has gone back has nothing to come", () => {
  expect(stepsToCome(game, events, () => ({ moves: 5, steps: 0 }))).toEqual([]);
});
