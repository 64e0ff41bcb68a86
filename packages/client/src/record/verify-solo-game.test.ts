import { proto, soloMoveToProto, soloTermsFromProto } from "@ladders/contracts";
import { diceCommitment, playSolo } from "@ladders/rules";
import { expect, test } from "vitest";
import { verifySoloGame } from "./verify-solo-game.js";

const terms = proto.SoloTerms.fromPartial({
  prizes: [{ id: "points", kind: proto.PrizeKind.PRIZE_KIND_ITEM }],
});
const dice = { diceSeed: "5a".repeat(32), playerId: "ann", clientSeed: "luck" };
const moves = playSolo(soloTermsFromProto(terms), 0, dice).moves.map(soloMoveToProto);
const game = proto.SoloGame.fromPartial({
  ...dice,
  diceCommitment: diceCommitment(dice.diceSeed),
  moves,
  prizeId: "points",
  prizeIds: ["points"],
  terms,
});

test("a true game is valid", () => {
  expect(verifySoloGame(game)).toMatchObject({ valid: true, fairMoves: moves.length });
});

test.each([
  ["commitment", { diceSeed: "5b".repeat(32) }],
  ["commitment", { diceSeed: "" }],
  ["dice", { clientSeed: "other luck" }],
  ["move", { moves: moves.slice(0, -1) }],
  ["move", { moves: [...moves, moves[0]] }],
  ["move", { moves: moves.with(0, { ...moves[0], toCell: 29 }) }],
  ["move", { fromCell: 5 }],
  ["prizes", { prizeId: "" }],
  ["board", { terms: { ...terms, rolls: 1e9 } }],
])("a changed game fails the check of its %s", (check, change) => {
  expect(verifySoloGame({ ...game, ...change })).toMatchObject({ valid: false, fault: { check } });
});

test("a game must be the one that was offered", () => {
  const offer = proto.SoloOffer.fromPartial({
    diceCommitment: game.diceCommitment,
    prizeIds: ["mug", "points"],
  });
  expect(verifySoloGame(game, terms, offer)).toMatchObject({ fault: { check: "prizes" } });
});
