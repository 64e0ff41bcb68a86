import type { ComponentChildren } from "preact";
import { t } from "../language/translate.js";
import { NO_BOARD_YET } from "./choice.js";
import type { Choosing } from "./use-choice.js";

interface Props {
  readonly choosing: Choosing;
  readonly isBusy?: boolean;
  readonly children: ComponentChildren;
}

/** Submits a form with a `GameChooser`, or says why it can't yet. */
export function StartButton({ choosing, isBusy = false, children }: Props) {
  const hindrance = whyNotYet(choosing);

  return (
    <>
      <button
        type="submit"
        class="button red start"
        aria-disabled={hindrance !== undefined}
        aria-busy={isBusy}
      >
        {children}
      </button>
      {hindrance && <p class="hint">{hindrance}</p>}
    </>
  );
}

function whyNotYet({ problem, choice }: Choosing): string | undefined {
  if (!problem) return undefined;
  // On a phone, the problem itself may have scrolled out of sight.
  if (problem !== NO_BOARD_YET) return t("choose.notYet");
  return choice.ownText.trim() === "" ? t("choose.noBoard") : t("choose.reading");
}
