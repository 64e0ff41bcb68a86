import type { Verdict } from "@ladders/client/web";
import { countOf } from "../wording.js";

export function describeVerdict(verdict: Verdict): string {
  if (!verdict.valid) return verdict.fault.message;

  const redone = `This browser worked out ${countOf(verdict.fairMoves, "roll")} afresh from the seed that was fixed before play, and replayed every move by the rules.`;
  return [redone, ...verdict.caveats].join(" ");
}
