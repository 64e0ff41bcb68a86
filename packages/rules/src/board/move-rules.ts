/** What a roll past the final cell does: leave the piece, send it back by the excess, or win. */
export type Overshoot = "stay" | "bounce" | "win";

export interface MoveRules {
  readonly overshoot: Overshoot;
  /** Whether a move takes one jump at most, where jumps would otherwise chain. */
  readonly singleJump: boolean;
  readonly diceCount: number;
  readonly diceFaces: number;
}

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
  return (
    rules.overshoot === STANDARD_RULES.overshoot &&
    rules.singleJump === STANDARD_RULES.singleJump &&
    rules.diceCount === STANDARD_RULES.diceCount &&
    rules.diceFaces === STANDARD_RULES.diceFaces
  );
}

export function largestRoll({ diceCount, diceFaces }: MoveRules): number {
  return diceCount * diceFaces;
}
