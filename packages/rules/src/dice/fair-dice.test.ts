import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diceCommitment, fairDice } from "./fair-dice.js";
import vectors from "./fixtures/dice.json" with { type: "json" };

test("the commitment is the SHA-256 of the seed's bytes", () => {
  expect(diceCommitment(vectors.diceSeed)).toBe(vectors.diceCommitment);
});

test.each(vectors.moves)("$playerId rolls $dice on move $moveNumber", ({ count, faces, dice, ...draw }) => {
  expect(fairDice(vectors.diceSeed, { diceCount: count, diceFaces: faces })(draw)).toEqual(dice);
});

test("any roll can be checked with Node's own HMAC", () => {
  const anyDraw = fc.record({
    playerId: fc.string(),
    moveNumber: fc.nat(10_000),
    clientSeed: fc.string({ unit: "binary" }),
  });
  const anyShape = fc.record({
    diceCount: fc.integer({ min: 1, max: 4 }),
    diceFaces: fc.integer({ min: 1, max: 20 }),
  });

  const property = fc.property(
    fc.uint8Array({ minLength: 32, maxLength: 32 }),
    anyDraw,
    anyShape,
    (seed, draw, shape) => {
      const bytes = createHmac("sha256", seed)
        .update(`${draw.playerId}:${draw.moveNumber}:0:${draw.clientSeed}`)
        .digest();
      const usable = [...bytes].filter((byte) => byte < Math.floor(256 / shape.diceFaces) * shape.diceFaces);
      const dice = usable.slice(0, shape.diceCount).map((byte) => (byte % shape.diceFaces) + 1);

      expect(fairDice(Buffer.from(seed).toString("hex"), shape)(draw)).toEqual(dice);
    },
  );

  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a move's further throws read on in its bytes, into the next block", () => {
  const draw = { playerId: "ben", moveNumber: 2, clientSeed: "" };
  const inOneGo = fairDice(vectors.diceSeed, { diceCount: 40, diceFaces: 6 })(draw);

  const throwTwo = fairDice(vectors.diceSeed, { diceCount: 2, diceFaces: 6 });
  const throws = Array.from({ length: 20 }, (_, throwIndex) => throwTwo({ ...draw, throwIndex }));

  expect(throws.flat()).toEqual(inOneGo);
});
