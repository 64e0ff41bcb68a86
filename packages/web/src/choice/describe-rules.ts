// The house rules in plain words.
import type { MoveRules, Overshoot, TableRules, ThirdInARow } from "@ladders/rules";

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const BUMP = "Land on a piece, and it goes back to the start";
export const PLACES = "Play on after the win, until one player is left";
export const SINGLE_JUMP = "One jump a throw, even if it ends on another";

export const FINISHES: Readonly<Record<Overshoot, string>> = {
  stay: "Stay where you are",
  bounce: "Bounce back",
  win: "Win anyway",
};

export const THIRDS: Readonly<Record<ThirdInARow, string>> = {
  backToStart: "Sends you back to the start",
  cancelMove: "Undoes your whole turn",
  endMove: "Ends your turn",
};

/** "A 6 earns another throw" */
export function describeRollAgain(rules: MoveRules): string {
  const lucky =
    [`A ${rules.diceFaces} earns`, "A double earns"][rules.diceCount - 1] ?? "All dice alike earn";
  return `${lucky} another throw`;
}

/** "1 or 6" */
export function anyOf(rolls: readonly number[]): string {
  return EITHER.format(rolls.map(String));
}

export function describeDice({ diceCount, diceFaces }: Pick<MoveRules, "diceCount" | "diceFaces">): string {
  const dice = ["One die", "Two dice", "Three dice", "Four dice"][diceCount - 1];
  return diceFaces === 6 ? `${dice}` : `${dice} of ${diceFaces} faces`;
}

/** A phrase for each rule that isn't the standard game's. */
export function describeRules(rules: MoveRules, tableRules: TableRules | undefined): string[] {
  const { diceCount, diceFaces, overshoot, singleJump, rollAgain, thirdInARow, entryRolls } = rules;

  const phrases = [
    (diceCount !== 1 || diceFaces !== 6) && describeDice(rules),
    entryRolls && `You need ${anyOf(entryRolls)} to leave the start`,
    rollAgain && describeRollAgain(rules),
    thirdInARow && `The third in a row ${THIRDS[thirdInARow].toLowerCase()}`,
    overshoot !== "stay" && `Roll past the last cell, and you ${FINISHES[overshoot].toLowerCase()}`,
    singleJump && SINGLE_JUMP,
    tableRules?.bump && BUMP,
    tableRules?.playForPlaces && PLACES,
  ];
  return phrases.filter((phrase) => typeof phrase === "string");
}
