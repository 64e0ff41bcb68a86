import { checkRange, invalidField } from "../refusal.js";

/** What a roll past the final cell does: leave the piece, send it back by the excess, or win. */
export type Overshoot = "stay" | "bounce" | "win";

const THIRD_IN_A_ROW = ["backToStart", "cancelMove", "endMove"] as const;

/** Where the third throw in a row leaves the piece: on the start cell, where the move began, or where it is. */
export type ThirdInARow = (typeof THIRD_IN_A_ROW)[number];

/** The house rules, which are the optional fields, are absent when they are off. */
export interface MoveRules {
  readonly overshoot: Overshoot;
  /** Whether a throw takes one jump at most, where jumps would otherwise chain. */
  readonly singleJump: boolean;
  readonly diceCount: number;
  readonly diceFaces: number;
  /** Whether the highest face of one die, or equal faces of several, earn another throw in the same move. */
  readonly rollAgain?: boolean;
  /** If set, the third such throw isn't played, and ends the move. Needs `rollAgain`. */
  readonly thirdInARow?: ThirdInARow;
  /** The only rolls that take a piece off the start cell. */
  readonly entryRolls?: readonly number[];
}

type GivenRules = { readonly [Rule in keyof MoveRules]?: MoveRules[Rule] | undefined };

/** A game is abandoned once all its players have made this many moves. */
export const MAX_MOVES = 10_000;
/** A move ends with this throw, even if it earns another. */
export const MAX_THROWS = 100;
export const MAX_DICE_COUNT = 4;
export const MAX_DICE_FACES = 20;

/** Fills in the defaults, drops house rules that are off, and sorts the entry rolls. */
export function moveRules(given: GivenRules = {}): MoveRules {
  const { singleJump = false, diceCount = 1, diceFaces = 6, rollAgain, thirdInARow, entryRolls } = given;
  // Several dice can't roll the 1 that the last cell but one needs.
  const overshoot = given.overshoot ?? (diceCount > 1 ? "win" : "stay");

  return {
    overshoot,
    singleJump,
    diceCount,
    diceFaces,
    ...(rollAgain && { rollAgain }),
    ...(thirdInARow && { thirdInARow }),
    ...(entryRolls?.length ? { entryRolls: [...new Set(entryRolls)].sort((a, b) => a - b) } : {}),
  };
}

export const STANDARD_RULES: MoveRules = moveRules();

export function areStandardRules(rules: MoveRules): boolean {
  return (
    !hasHouseRules(rules) &&
    Object.entries(STANDARD_RULES).every(([rule, value]) => rules[rule as keyof MoveRules] === value)
  );
}

/** A game with a house rule never pays. */
export function hasHouseRules({ rollAgain, thirdInARow, entryRolls }: MoveRules): boolean {
  return Boolean(rollAgain || thirdInARow || entryRolls?.length);
}

export function largestRoll({ diceCount, diceFaces }: MoveRules): number {
  return diceCount * diceFaces;
}

/** Throws INVALID_REQUEST for dice that don't exist, and for house rules that don't fit the dice or each other. */
export function checkMoveRules(rules: MoveRules): void {
  const { diceCount, diceFaces, rollAgain, thirdInARow, entryRolls = [] } = rules;
  checkRange("rules.dice_count", diceCount, 1, MAX_DICE_COUNT);
  checkRange("rules.dice_faces", diceFaces, 1, MAX_DICE_FACES);
  for (const roll of entryRolls) checkRange("rules.entry_rolls", roll, diceCount, largestRoll(rules));

  if (rollAgain && diceFaces < 2) {
    throw invalidField(
      "rules.roll_again",
      "needs dice of 2 or more faces, or every throw would earn another",
    );
  }
  if (thirdInARow && !THIRD_IN_A_ROW.includes(thirdInARow)) {
    throw invalidField("rules.third_in_a_row", `must be one of ${THIRD_IN_A_ROW.join(", ")}`);
  }
  if (thirdInARow && !rollAgain) {
    throw invalidField("rules.third_in_a_row", "needs the roll-again rule; turn that on too");
  }
}
