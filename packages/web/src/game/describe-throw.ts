import {
  type Board,
  isBlockedAtEntry,
  isBlockedByOvershoot,
  isThirdInARow,
  type Jump,
  type MoveRules,
  type Throw,
  throwsOf,
} from "@ladders/rules";
import { anyOf, describeRollAgain } from "../choice/describe-rules.js";
import { t } from "../language/translate.js";

/** Whom a sentence is about. Verbs differ for "you" in many languages, so the messages choose. */
export type Subject = { readonly isYou: boolean; readonly name: string };

export const YOU: Subject = { isYou: true, name: "" };

/** One throw of a move, and if another follows it, why. */
export function describeThrow(
  board: Board,
  rules: MoveRules,
  move: Parameters<typeof throwsOf>[0],
  throwIndex: number,
  subject: Subject,
): string {
  const throws = throwsOf(move);
  const landing = describeLanding(board, rules, throws[throwIndex] as Throw, throwIndex, subject);
  return throwIndex + 1 < throws.length ? `${landing} ${describeRollAgain(rules)}` : landing;
}

function describeLanding(
  board: Board,
  rules: MoveRules,
  thrown: Throw,
  throwIndex: number,
  subject: Subject,
): string {
  const { fromCell, roll, landedCell, toCell, jumps } = thrown;
  const facts = { ...subject, roll };

  if (isThirdInARow(rules, thrown, throwIndex))
    return t("throw.third", { ...facts, stays: toCell === fromCell, cell: toCell });
  if (isBlockedAtEntry(board, rules, thrown))
    return t("throw.noEntry", { ...facts, rolls: anyOf(rules.entryRolls ?? []) });
  if (isBlockedByOvershoot(board, rules, thrown)) return t("throw.tooMany", { ...facts, cell: fromCell });

  const [first, ...further] = jumps;
  const hasBounced = rules.overshoot === "bounce" && fromCell + roll > board.size;
  return [
    t(hasBounced ? "throw.bounced" : "throw.moved", { ...facts, cell: landedCell, ...factsOf(first) }),
    ...further.map((jump) => t("throw.further", factsOf(jump))),
  ].join(" ");
}

function factsOf(jump: Jump | undefined) {
  if (!jump) return { jump: "none", end: 0 };
  return { jump: jump.toCell > jump.fromCell ? "ladder" : "snake", end: jump.toCell };
}
