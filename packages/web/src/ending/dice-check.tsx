import { type GameRecord, type Verdict, verifyRecord } from "@ladders/client/web";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { describeVerdict } from "./describe-verdict.js";

/** Replays the game in this browser from its revealed seed. The children are the buttons beside this one. */
export function DiceCheck({ game, events, children }: GameRecord & { children: ComponentChildren }) {
  const [verdict, setVerdict] = useState<Verdict>();

  return (
    <div>
      <div class="button-row">
        {children}
        <button type="button" class="button" onClick={() => setVerdict(verifyRecord({ game, events }))}>
          Check the dice
        </button>
      </div>

      <div role="status">
        {verdict && (
          <div class="verdict" data-valid={verdict.valid}>
            <strong>{describeVerdict(verdict).title}</strong>
            <p>{describeVerdict(verdict).detail}</p>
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
    </div>
  );
}
