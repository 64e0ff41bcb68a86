import type { Verdict } from "@ladders/client/web";
import { useMemo, useState } from "preact/hooks";
import { rich, t } from "../language/translate.js";

interface Props {
  readonly seeds: { readonly diceCommitment: string; readonly diceSeed: string };
  /** Run again whenever `seeds` is another object. */
  check(): Verdict;
  /** What the check leaves open, a sentence each. */
  readonly caveats?: readonly string[];
  /** A list of games has many checks, so each is smaller, and no landmark. */
  readonly isInList?: boolean;
}

/** Replays a game in this browser, from its revealed seed. */
export function DiceCheck({ seeds, check, caveats = [], isInList = false }: Props) {
  const [isAsked, setAsked] = useState(false);
  const verdict = useMemo(() => (isAsked ? check() : undefined), [isAsked, seeds]);
  const description = verdict && describeVerdict(verdict, caveats);

  return (
    <section class="dice-check" aria-label={isInList ? undefined : t("dice.title")}>
      <button type="button" class={isInList ? "text-button" : "button"} onClick={() => setAsked(true)}>
        {t("dice.check")}
      </button>

      <div role="status">
        {description && (
          <div class="verdict" data-valid={verdict.valid}>
            <strong>{description.title}</strong>
            <p>{description.detail}</p>
          </div>
        )}
      </div>
      {verdict && (
        <details class="seed">
          <summary>{t("dice.seedAndHash")}</summary>
          <p>{rich("dice.published", { hash: <code>{seeds.diceCommitment}</code> })}</p>
          <p>{rich("dice.revealed", { seed: <code>{seeds.diceSeed}</code> })}</p>
        </details>
      )}
    </section>
  );
}

export function describeVerdict(
  verdict: Verdict,
  caveats: readonly string[],
): { title: string; detail: string } {
  if (!verdict.valid)
    return { title: t("dice.invalid"), detail: t("dice.fault", { detail: verdict.fault.message }) };

  const { fairMoves, scriptedMoves } = verdict;
  return {
    title: scriptedMoves > 0 ? t("dice.movesValid") : t("dice.valid"),
    detail: [
      t("dice.replayed"),
      ...(fairMoves > 0 ? [t("dice.workedOut", { fairMoves })] : []),
      ...caveats,
    ].join(" "),
  };
}
