import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import { describeEvent } from "./commentary.js";

const describeFact = ($case, value) => describeEvent({ event: { $case, value } }, (playerId) => playerId);

test.for([
  [{ fromCell: 1, roll: 4, landedCell: 5 }, "Ada rolled 4 and moved to 5."],
  [{ fromCell: 97, roll: 4, landedCell: 97 }, "Ada rolled 4, too many, and stayed on 97."],
  [{ fromCell: 97, roll: 4, landedCell: 99 }, "Ada rolled 4, overshot and landed on 99."],
  [
    {
      fromCell: 1,
      roll: 1,
      landedCell: 2,
      jumps: [
        { fromCell: 2, toCell: 50 },
        { fromCell: 50, toCell: 30 },
      ],
    },
    "Ada rolled 1 and moved to 2, then up a ladder to 50, then down a snake to 30.",
  ],
])("a move is told with all that befell the piece (%#)", ([move, sentence]) => {
  expect(describeFact("moved", proto.Move.create({ playerId: "Ada", ...move }))).toBe(sentence);
});

test("tied winners are all named", () => {
  expect(describeFact("gameFinished", { winnerIds: ["Ada", "Ben", "Cleo"] })).toBe("Ada, Ben and Cleo won.");
});

test("an event from a later release is passed over", () => {
  expect(describeEvent(proto.GameEvent.create(), String)).toBeUndefined();
});
