import type { ComponentChildren } from "preact";
import { NO_BOARD_YET } from "./choice.js";
import type { Choosing } from "./use-choice.js";

interface Props {
  readonly choosing: Choosing;
  readonly isBusy?: boolean;
  readonly children: ComponentChildren;
}

/** Submits a form with a `GameChooser`, or says why it can't yet. */
export function StartButton({ choosing: { problem, choice }, isBusy = false, children }: Props) {
  const isReading = problem === NO_BOARD_YET && choice.ownText.trim() !== "";

  return (
    <>
      <button type="submit" class="button red start" aria-disabled={problem !== undefined} aria-busy={isBusy}>
        {children}
      </button>
      {problem === NO_BOARD_YET && <p class="hint">{isReading ? "Reading your board…" : problem.problem}</p>}
    </>
  );
}
