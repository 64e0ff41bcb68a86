import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import { describeEvent, describeMove } from "./describe-event.js";

const tellMove = (move, rules = {}, seen = undefined) =>
  describeMove(
    proto.Game.create({ board: {}, rules }),
    proto.Move.create({ playerId: "Ada", ...move }),
    String,
    seen,
  );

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
  expect(tellMove(move)).toEqual([sentence]);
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
    "Ada rolled 6 and moved to 6.",
    "Ben got bumped from 6 to the start.",
    "Ada then rolled 6 and moved to 12.",
    "Ada then rolled 6, the third in a row, and went back to 0.",
  ];

  expect(tellMove({ dice: [2], roll: 2 }, rules)).toEqual(["Ada rolled 2, but needed 6 to enter."]);
  expect(tellMove(move, rules)).toEqual(sentences);
  expect(tellMove(move, rules, { begun: 1, ended: 0 })).toEqual(sentences.slice(0, 1));
  expect(tellMove(move, rules, { begun: 1, ended: 1 })).toEqual(sentences.slice(0, 2));
});

test("a tie is called one", () => {
  const event = { $case: "gameFinished", value: { winnerIds: ["Ada", "Ben", "Cleo"] } };

  expect(describeEvent({ event }, String)).toBe("Ada, Ben and Cleo tied.");
});

test("an event from a later release is passed over", () => {
  expect(describeEvent(proto.GameEvent.create(), String)).toBeUndefined();
});
