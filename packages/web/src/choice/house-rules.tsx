import { type MoveRules, moveRules, type Overshoot, type ThirdInARow } from "@ladders/rules";
import { t } from "../language/translate.js";
import { Check, type Option, Select } from "./controls.js";
import { anyOf, describeRollAgain, describeRules } from "./describe-rules.js";
import type { Choosing } from "./use-choice.js";

type Dice = Pick<MoveRules, "diceCount" | "diceFaces">;

const USUAL_DICE: readonly Dice[] = [
  { diceCount: 1, diceFaces: 6 },
  { diceCount: 2, diceFaces: 6 },
];

const FINISHES: readonly Overshoot[] = ["stay", "bounce", "win"];
const THIRDS: readonly ThirdInARow[] = ["backToStart", "cancelMove", "endMove"];

interface Props {
  readonly choosing: Choosing;
  /** Why the rules between players can't be chosen, if they can't. */
  readonly noTableRules: string | undefined;
}

/** Folded away under a line that says which are on. */
export function HouseRules({ choosing: { choice, change }, noTableRules }: Props) {
  const { rules, tableRules, boardKind } = choice;
  const chosen = describeRules(rules, noTableRules ? undefined : tableRules);

  const set = (changes: Parameters<typeof moveRules>[0]) =>
    change({ rules: moveRules({ ...rules, ...changes }) });

  // The finish and the entry rolls that suit one die are out of reach for two.
  const setDice = (dice: Dice) => set({ ...dice, overshoot: undefined, entryRolls: undefined });

  const dice = withOwn(USUAL_DICE, { diceCount: rules.diceCount, diceFaces: rules.diceFaces }, (each) =>
    t("choose.diceOption", each),
  );
  const entries = withOwn(usualEntries(rules), rules.entryRolls ?? [], (rolls) =>
    rolls.length > 0 ? t("choose.onlyRolls", { rolls: anyOf(rolls) }) : t("choose.anyRoll"),
  );

  return (
    <details class="house-rules">
      <summary>
        <strong>{t("rules.title")}</strong>
        <span class="hint">{chosen.length > 0 ? chosen.join(" ") : t("choose.noRules")}</span>
      </summary>
      <div class="stack">
        <div class="field-row">
          <Select label={t("choose.dice")} {...dice} onChoose={setDice} />
          <Select label={t("choose.toStart")} {...entries} onChoose={(entryRolls) => set({ entryRolls })} />
        </div>
        <Select<Overshoot>
          label={t("choose.overshoot")}
          options={optionsOf(FINISHES)}
          chosen={rules.overshoot}
          onChoose={(overshoot) => set({ overshoot })}
        />
        <Check
          label={describeRollAgain(rules)}
          isOn={rules.rollAgain ?? false}
          onToggle={(rollAgain) => set({ rollAgain, thirdInARow: undefined })}
        />
        {rules.rollAgain && (
          <Select<ThirdInARow | undefined>
            label={t("choose.third")}
            options={[{ value: undefined, name: t("option.counts") }, ...optionsOf(THIRDS)]}
            chosen={rules.thirdInARow}
            onChoose={(thirdInARow) => set({ thirdInARow })}
          />
        )}
        {(boardKind === "own" || rules.singleJump) && (
          <Check
            label={t("rules.singleJump")}
            isOn={rules.singleJump}
            onToggle={(singleJump) => set({ singleJump })}
          />
        )}
        {noTableRules ? (
          <p class="hint">{noTableRules}</p>
        ) : (
          <>
            <Check
              label={t("rules.bump")}
              isOn={tableRules.bump}
              onToggle={(bump) => change({ tableRules: { ...tableRules, bump } })}
            />
            <Check
              label={t("rules.places")}
              isOn={tableRules.playForPlaces}
              onToggle={(playForPlaces) => change({ tableRules: { ...tableRules, playForPlaces } })}
            />
          </>
        )}
      </div>
    </details>
  );
}

function usualEntries({ diceCount, diceFaces }: Dice): (readonly number[])[] {
  return diceCount === 1 && diceFaces > 1 ? [[], [diceFaces], [1, diceFaces]] : [[]];
}

/** The usual options, and the chosen one as well if a board's file has brought another. */
function withOwn<Value>(usual: readonly Value[], own: Value, nameOf: (value: Value) => string) {
  const chosen = usual.find((value) => nameOf(value) === nameOf(own)) ?? own;
  const options = [...new Set([...usual, chosen])].map((value) => ({ value, name: nameOf(value) }));
  return { options, chosen };
}

function optionsOf<Value extends Overshoot | ThirdInARow>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, name: t(`option.${value}`) }));
}
