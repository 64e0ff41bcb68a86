import { type proto, soloMoveToProto, soloTermsFromProto } from "@ladders/contracts";
import { checkSoloTerms, diceCommitment, isWithin, playSolo, RuleError, withOffer } from "@ladders/rules";
import { firstDifference } from "./first-difference.js";
import { type RecordCheck, type Verdict, VerificationError } from "./verdict.js";

const SEED = /^[\da-f]{64}$/;

/**
 * Plays a solo game again from its seeds, and compares every move and the prize. A game from ListSoloGames has its
 * terms. For one from PlaySolo, give the campaign's, and the offer that was shown before it.
 */
export function verifySoloGame(
  game: proto.SoloGame,
  terms: proto.SoloTerms | undefined = game.terms,
  offer?: proto.SoloOffer,
): Verdict {
  try {
    checkSeed(game);
    if (offer) checkOffer(game, offer);
    checkPlay(game, terms);
  } catch (error) {
    if (!(error instanceof VerificationError || error instanceof RuleError)) throw error;

    const check = error instanceof VerificationError ? error.check : "board";
    return { valid: false, fault: { check, sequence: 0, message: error.message } };
  }

  const caveats = offer ? [] : ["Compare the commitment with the one that was shown before the game."];
  return { valid: true, fairMoves: game.moves.length, scriptedMoves: 0, caveats };
}

function checkSeed({ diceSeed, diceCommitment: commitment }: proto.SoloGame): void {
  demand(SEED.test(diceSeed), "commitment", "The game has no dice seed, as when a restore has lost it.");
  demand(
    diceCommitment(diceSeed) === commitment,
    "commitment",
    "The dice seed doesn't match the commitment.",
  );
}

function checkOffer(game: proto.SoloGame, offer: proto.SoloOffer): void {
  demand(game.diceCommitment === offer.diceCommitment, "commitment", "The commitment isn't the offer's.");
  demand(game.fromCell === offer.cell, "move", `The offer started on cell ${offer.cell}.`);
  demand(String(game.prizeIds) === String(offer.prizeIds), "prizes", "The prizes aren't the offer's.");
}

function checkPlay(game: proto.SoloGame, givenTerms: proto.SoloTerms | undefined): void {
  demand(givenTerms !== undefined, "board", "The game has no terms. ListSoloGames gives it with them.");
  const terms = soloTermsFromProto(givenTerms);
  checkSoloTerms(terms);

  const { fromCell } = game;
  const { size, startCell } = terms.board;
  const mayStartThere = fromCell === startCell || (terms.keepPlace && isWithin(fromCell, 1, size - 1));
  demand(mayStartThere, "move", `No game starts on cell ${fromCell}.`);

  const { moves, prizeId = "" } = playSolo(withOffer(terms, game.prizeIds), fromCell, game);
  for (const [index, move] of moves.entries()) {
    const shown = game.moves[index];
    demand(shown !== undefined, "move", `Move ${index + 1} is missing.`);
    demand(String(shown.dice) === String(move.dice), "dice", `The seed gives move ${index + 1} other dice.`);
    demand(!firstDifference(shown, soloMoveToProto(move)), "move", `Move ${index + 1} breaks the rules.`);
  }

  demand(game.moves.length === moves.length, "move", `The game ends with move ${moves.length}.`);
  demand(game.prizeId === prizeId, "prizes", `These moves win ${prizeId || "nothing"}.`);
}

function demand(holds: boolean, check: RecordCheck, message: string): asserts holds {
  if (!holds) throw new VerificationError(check, message);
}
