import {
  type Board,
  type BoardSpec,
  invalidField,
  type MoveRules,
  moveRules,
  type Overshoot,
  type Solution,
  STANDARD_SIZE,
  type ThirdInARow,
} from "@ladders/rules";
import * as proto from "./generated/ladders/board/v1/board.js";

const OVERSHOOTS: Record<Overshoot, proto.Overshoot> = {
  stay: proto.Overshoot.OVERSHOOT_STAY,
  bounce: proto.Overshoot.OVERSHOOT_BOUNCE,
  win: proto.Overshoot.OVERSHOOT_WIN,
};

const THIRDS_IN_A_ROW: Record<ThirdInARow, proto.ThirdInARow> = {
  backToStart: proto.ThirdInARow.THIRD_IN_A_ROW_BACK_TO_START,
  cancelMove: proto.ThirdInARow.THIRD_IN_A_ROW_CANCEL_MOVE,
  endMove: proto.ThirdInARow.THIRD_IN_A_ROW_END_MOVE,
};

/** The rules' name for an enum's number, from a table of them; undefined for 0 and unknown numbers. */
export function enumFromProto<Name extends string>(
  table: Record<Name, number>,
  value: number,
): Name | undefined {
  return (Object.keys(table) as Name[]).find((name) => table[name] === value);
}

/** Fills in the defaults, and checks nothing. */
export function boardFromProto(board: proto.Board | undefined): Board {
  return { startCell: 0, snakes: [], ladders: [], ...board, size: board?.size || STANDARD_SIZE };
}

export function boardToProto(board: Board): proto.Board {
  return { ...board, snakes: [...board.snakes], ladders: [...board.ladders] };
}

export function boardSpecFromProto(spec: proto.BoardSpec | undefined): BoardSpec {
  return {
    size: spec?.size || undefined,
    snakeCount: spec?.snakeCount,
    ladderCount: spec?.ladderCount,
    tidy: spec?.tidy,
  };
}

/** Fills in the defaults, and checks only that the enums' values exist. */
export function rulesFromProto(rules: proto.MoveRules | undefined): MoveRules {
  return moveRules({
    overshoot: rules?.overshoot ? overshootFromProto(rules.overshoot) : undefined,
    singleJump: rules?.singleJump,
    diceCount: rules?.diceCount || undefined,
    diceFaces: rules?.diceFaces || undefined,
    rollAgain: rules?.rollAgain,
    thirdInARow: rules?.thirdInARow ? thirdInARowFromProto(rules.thirdInARow) : undefined,
    entryRolls: rules?.entryRolls,
  });
}

function overshootFromProto(overshoot: proto.Overshoot): Overshoot {
  const name = enumFromProto(OVERSHOOTS, overshoot);
  if (!name) throw invalidField("rules.overshoot", `must be STAY, BOUNCE or WIN, not ${overshoot}`);
  return name;
}

function thirdInARowFromProto(third: proto.ThirdInARow): ThirdInARow {
  const name = enumFromProto(THIRDS_IN_A_ROW, third);
  if (name) return name;
  throw invalidField("rules.third_in_a_row", `must be BACK_TO_START, CANCEL_MOVE or END_MOVE, not ${third}`);
}

export function rulesToProto(rules: MoveRules): proto.MoveRules {
  const { overshoot, rollAgain = false, thirdInARow, entryRolls = [] } = rules;
  return {
    ...rules,
    overshoot: OVERSHOOTS[overshoot],
    rollAgain,
    thirdInARow: thirdInARow ? THIRDS_IN_A_ROW[thirdInARow] : proto.ThirdInARow.THIRD_IN_A_ROW_UNSPECIFIED,
    entryRolls: [...entryRolls],
  };
}

export function solutionToProto(solution: Solution): proto.Solution {
  const path = solution.path.map((step) => ({ ...step, dice: [...(step.dice ?? [])] }));
  return { ...solution, path, trapCells: [...solution.trapCells] };
}
