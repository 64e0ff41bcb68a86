// The house rules in plain words.

import type { MoveRules, TableRules } from "@ladders/rules";
import { listOf } from "../language/formats.js";
import { t } from "../language/translate.js";

/** "A 6 earns another throw." */
export function describeRollAgain({ diceCount, diceFaces }: MoveRules): string {
  return t("rules.rollAgain", { diceCount, diceFaces });
}

/** "1 or 6" */
export function anyOf(rolls: readonly number[]): string {
  return listOf(rolls.map(String), "disjunction");
}

/** A sentence for each rule that isn't the standard game's. */
export function describeRules(rules: MoveRules, tableRules: TableRules | undefined): string[] {
  const { diceCount, diceFaces, overshoot, singleJump, rollAgain, thirdInARow, entryRolls } = rules;

  const sentences = [
    (diceCount !== 1 || diceFaces !== 6) && t("rules.dice", { diceCount, diceFaces }),
    entryRolls && t("rules.entry", { rolls: anyOf(entryRolls) }),
    rollAgain && describeRollAgain(rules),
    thirdInARow && t(`rules.${thirdInARow}`),
    overshoot !== "stay" && t(`rules.${overshoot}`),
    singleJump && t("rules.singleJump"),
    tableRules?.bump && t("rules.bump"),
    tableRules?.playForPlaces && t("rules.places"),
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}
