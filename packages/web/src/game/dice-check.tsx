import { type GameRecord, type Verdict, verifyRecord } from "@ladders/client/web";
import { hasHiddenId } from "@ladders/contracts";
import { useMemo, useState } from "preact/hooks";
import { countOf } from "../wording.js";

/** Replays the game in this browser from its revealed seed, and again if a payment adds to its record. */
export function DiceCheck({ game, events }: GameRecord) {
  const [isAsked, setAsked] = useState(false);
  const verdict = useMemo(() => (isAsked ? verifyRecord({ game, events }) : undefined), [isAsked, game]);
  const description = verdict && describeVerdict(verdict);

  if (hasHiddenId(game)) {
    return (
      <p class="hint">A player's id is private, so only the server's owner can check this game's dice.</p>
    );
  }

  return (
    <section class="dice-check" aria-label="Dice check">
      <button type="button" class="button" onClick={() => setAsked(true)}>
        Check the dice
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
          <summary>The seed and its hash</summary>
          <p>
            Published before the first roll: <code>{game.diceCommitment}</code>
          </p>
          <p>
            Revealed after the last: <code>{game.diceSeed}</code>
          </p>
        </details>
      )}
    </section>
  );
}

export function describeVerdict(verdict: Verdict): { title: string; detail: string } {
  if (!verdict.valid) return { title: "This game doesn't check out.", detail: verdict.fault.message };

  const { fairMoves, scriptedMoves, caveats } = verdict;
  const dice = `It worked out the dice of ${countOf(fairMoves, "move")} afresh, from the seed that was fixed before play.`;
  return {
    title: scriptedMoves > 0 ? "The moves check out." : "The dice check out.",
    detail: [
      "This browser replayed the game by the rules.",
      ...(fairMoves > 0 ? [dice] : []),
      ...caveats,
    ].join(" "),
  };
}
