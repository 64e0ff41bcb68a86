import {
  DEFAULT_SOLO_BOARD,
  DEFAULT_SOLO_ROLLS,
  invalidField,
  type Move,
  namedBoard,
  type PrizeKind,
  type SoloTerms,
} from "@ladders/rules";
import {
  boardFromProto,
  boardToProto,
  enumFromProto,
  rulesFromProto,
  rulesToProto,
} from "./board-conversion.js";
import { moveToProto } from "./game-conversion.js";
import * as prize from "./generated/ladders/prize/v1/prize.js";
import type * as proto from "./generated/ladders/prize/v1/solo.js";

export const PRIZE_KINDS: Record<PrizeKind, prize.PrizeKind> = {
  cash: prize.PrizeKind.PRIZE_KIND_CASH,
  code: prize.PrizeKind.PRIZE_KIND_CODE,
  item: prize.PrizeKind.PRIZE_KIND_ITEM,
};

/** Fills in the defaults, and checks only that names and enums' values exist. */
export function soloTermsFromProto(terms: proto.SoloTerms): SoloTerms {
  const boardName = terms.boardName || (terms.board ? "" : DEFAULT_SOLO_BOARD);

  return {
    board: terms.board ? boardFromProto(terms.board) : namedBoard(boardName),
    boardName,
    rules: rulesFromProto(terms.rules),
    rolls: terms.rolls || DEFAULT_SOLO_ROLLS,
    keepPlace: terms.keepPlace,
    prizes: terms.prizes.map((given, index) => {
      const kind = enumFromProto(PRIZE_KINDS, given.kind);
      if (!kind) throw invalidField(`prizes[${index}].kind`, "must be CASH, CODE or ITEM");
      return { ...given, title: given.title || given.id, kind };
    }),
  };
}

export function soloTermsToProto(terms: SoloTerms): proto.SoloTerms {
  return {
    ...terms,
    board: boardToProto(terms.board),
    rules: rulesToProto(terms.rules),
    prizes: terms.prizes.map((each) => ({ ...each, cells: [...each.cells], kind: PRIZE_KINDS[each.kind] })),
  };
}

export function soloMoveToProto(move: Move): proto.SoloMove {
  const { moveNumber, dice, roll, fromCell, landedCell, toCell, jumps, throws } = moveToProto(move);
  return { moveNumber, dice, roll, fromCell, landedCell, toCell, jumps, throws };
}
