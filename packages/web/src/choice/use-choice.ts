import type { Board } from "@ladders/rules";
import { useMemo, useState } from "preact/hooks";
import { currentLocale } from "../language/translate.js";
import { boardOfChoice, type Choice, type Problem } from "./choice.js";

export interface Choosing {
  readonly choice: Choice;
  /** Undefined if there is a problem, or the server will draw it. */
  readonly board: Board | undefined;
  readonly problem: Problem | undefined;
  change(changes: Partial<Choice> | ((latest: Choice) => Partial<Choice>)): void;
}

/** The state of a `GameChooser`, for the form that holds it. */
export function useChoice(first: () => Choice): Choosing {
  const [choice, setChoice] = useState(first);
  const { boardKind, keptBoard, seed, generatedSize, ownBoard, ownSize, rules } = choice;
  const outcome = useMemo(
    () => boardOfChoice(choice),
    [currentLocale(), boardKind, keptBoard, seed, generatedSize, ownBoard, ownSize, rules],
  );

  return {
    choice,
    board: "board" in outcome ? outcome.board : undefined,
    problem: "problem" in outcome ? outcome : undefined,
    change: (changes) =>
      setChoice((latest) => ({ ...latest, ...(typeof changes === "function" ? changes(latest) : changes) })),
  };
}
