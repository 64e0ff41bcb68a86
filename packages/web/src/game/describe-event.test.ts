import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import { describeEvent, describeMove } from "./describe-event.js";
import "../language/testing/speak-english.js";

const named = (name) => ({ name, isYou: name === "Me" });

const tellMove = (move, rules = {}, seen = undefined) =>
  describeMove(
    proto.Game.create({ board: { size: 100 }, rules }),
    proto.Move.create({ playerId: "Ada", ...move }),
    named,
    seen,
  );

test.for([
  [{ fromCell: 1, roll: 4, landedCell: 5 }, "Ada rolled 4 and moved to 5."],
  [{ fromCell: 97, roll: 4, landedCell: 97, toCell: 97 }, "Ada rolled 4, too many, and stayed on 97."],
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
    "Ada rolled 1 and moved to 2, then up a ladder to 50. Then down a snake to 30.",
  ],
])("a move is told with all that befell the piece (%#)", ([move, sentence]) => {
  expect(tellMove(move)).toEqual([sentence]);
});

test("a bounce is told as one, even onto the cell that it left", () => {
  const move = { fromCell: 98, roll: 4, landedCell: 98, toCell: 98 };

  expect(tellMove(move, { overshoot: proto.Overshoot.OVERSHOOT_BOUNCE })).toEqual([
    "Ada rolled 4 and bounced back to 98.",
  ]);
});

test("each throw and bump of a move is told, and why a piece didn't go on", () => {
  const rules = {
    rollAgain: true,
    thirdInARow: proto.ThirdInARow.THIRD_IN_A_ROW_BACK_TO_START,
    entryRolls: [6],
  };
  const six = (fromCell, landedCell, toCell = landedCell) => ({
    dice: [6],
    roll: 6,
    fromCell,
    landedCell,
    toCell,
  });

  const move = { throws: [six(0, 6), six(6, 12), six(12, 12, 0)], bumps: [{ playerId: "Ben", fromCell: 6 }] };
  const sentences = [
    "Ada rolled 6 and moved to 6. A 6 earns another throw.",
    "Ben got bumped from 6 to the start.",
    "Ada rolled 6 and moved to 12. A 6 earns another throw.",
    "Ada rolled 6, the third in a row, and went back to 0.",
  ];

  expect(tellMove({ dice: [2], roll: 2 }, rules)).toEqual(["Ada rolled 2, but needed 6 to enter."]);
  expect(tellMove(move, rules)).toEqual(sentences);
  expect(tellMove(move, rules, { begun: 1, ended: 0 })).toEqual(sentences.slice(0, 1));
  expect(tellMove(move, rules, { begun: 1, ended: 1 })).toEqual(sentences.slice(0, 2));
});

test("a tie is called one", () => {
  const tell = (...winnerIds) =>
    describeEvent({ event: { $case: "gameFinished", value: { winnerIds } } }, named);

  expect(tell("Ada", "Ben", "Cleo")).toBe("Ada, Ben and Cleo tied.");
  expect(tell("Ada", "Me")).toBe("You tied with Ada.");
});

test("an event from a later release is passed over", () => {
  expect(describeEvent(proto.GameEvent.create(), named)).toBeUndefined();
});
