import {
  type Board,
  type BoardSpec,
  invalidField,
  type MoveRules,
  moveRules,
  type Overshoot,
  type Solution,
  STANDARD_SIZE,
} from "@ladders/rules";
import * as proto from "./generated/ladders/board/v1/board.js";

const OVERSHOOTS: Record<Overshoot, proto.Overshoot> = {
  stay: proto.Overshoot.OVERSHOOT_STAY,
  bounce: proto.Overshoot.OVERSHOOT_BOUNCE,
  win: proto.Overshoot.OVERSHOOT_WIN,
};

/** Fills in the defaults, and checks nothing. */
export function boardFromProto(board: proto.Board | undefined): Board {
  return { startCell: 0, snakes: [], ladders: [], ...board, size: board?.size || STANDARD_SIZE };
}

export function boardToProto(board: Board): proto.Board {
  return { ...board, snakes: [...board.snakes], ladders: [...board.ladders] };
}

export function boardSpecFromProto(spec: proto.BoardSpec | undefined): BoardSpec {
  return { size: spec?.size || undefined, snakeCount: spec?.snakeCount, ladderCount: spec?.ladderCount };
}

/** Fills in the defaults, and checks only that the overshoot rule exists. */
export function rulesFromProto(rules: proto.MoveRules | undefined): MoveRules {
  return moveRules({
    overshoot: rules?.overshoot ? overshootFromProto(rules.overshoot) : undefined,
    singleJump: rules?.singleJump,
    diceCount: rules?.diceCount || undefined,
    diceFaces: rules?.diceFaces || undefined,
  });
}

function overshootFromProto(overshoot: proto.Overshoot): Overshoot {
  const name = (["stay", "bounce", "win"] as const).find((known) => OVERSHOOTS[known] === overshoot);
  if (!name) throw invalidField("rules.overshoot", `must be STAY, BOUNCE or WIN, not ${overshoot}`);
  return name;
}

export function rulesToProto(rules: MoveRules): proto.MoveRules {
  return proto.MoveRules.create({ ...rules, overshoot: OVERSHOOTS[rules.overshoot] });
}

export function solutionToProto(solution: Solution): proto.Solution {
  return { ...solution, path: [...solution.path], trapCells: [...solution.trapCells] };
}
