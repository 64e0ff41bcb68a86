import { checkRange } from "../refusal.js";

/** What a roll past the final cell does: leave the piece, send it back by the excess, or win. */
export type Overshoot = "stay" | "bounce" | "win";

export interface MoveRules {
  readonly overshoot: Overshoot;
  /** Whether a move takes one jump at most, where jumps would otherwise chain. */
  readonly singleJump: boolean;
  readonly diceCount: number;
  readonly diceFaces: number;
}

/** A game is abandoned once all its players have made this many moves. */
export const MAX_MOVES = 10_000;
export const MAX_DICE_COUNT = 4;
export const MAX_DICE_FACES = 20;

/** Fills in the defaults. */
export function moveRules(given: Partial<MoveRules> = {}): MoveRules {
  const { singleJump = false, diceCount = 1, diceFaces = 6 } = given;
  // Several dice can't roll the 1 that the last cell but one needs.
  const overshoot = given.overshoot ?? (diceCount > 1 ? "win" : "stay");
  return { overshoot, singleJump, diceCount, diceFaces };
}

export const STANDARD_RULES: MoveRules = moveRules();

export function areStandardRules(rules: MoveRules): boolean {
  return Object.entries(STANDARD_RULES).every(([rule, value]) => rules[rule as keyof MoveRules] === value);
}

export function largestRoll({ diceCount, diceFaces }: MoveRules): number {
  return diceCount * diceFaces;
}

/** Throws INVALID_REQUEST for dice that don't exist. */
export function checkMoveRules({ diceCount, diceFaces }: MoveRules): void {
  checkRange("rules.dice_count", diceCount, 1, MAX_DICE_COUNT);
  checkRange("rules.dice_faces", diceFaces, 1, MAX_DICE_FACES);
}
