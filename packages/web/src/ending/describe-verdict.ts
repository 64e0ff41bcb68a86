import type { Verdict } from "@ladders/client/web";
import { countOf } from "../wording.js";

export function describeVerdict(verdict: Verdict): { title: string; detail: string } {
  if (!verdict.valid) return { title: "This game doesn't check out.", detail: verdict.fault.message };

  const { fairMoves, scriptedMoves, caveats } = verdict;
  const dice = `It worked out ${countOf(fairMoves, "roll")} afresh from the seed that was fixed before play.`;
  return {
    title: scriptedMoves > 0 ? "The moves check out." : "The dice check out.",
    detail: [
      "This browser replayed the game by the rules.",
      ...(fairMoves > 0 ? [dice] : []),
      ...caveats,
    ].join(" "),
  };
}
