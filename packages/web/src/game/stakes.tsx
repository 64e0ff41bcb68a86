import type { proto } from "@ladders/client/web";
import { formatCents } from "@ladders/rules";
import { asSentence } from "../wording.js";
import { bestInReach, bumperSteps } from "./bumper-steps.js";
import { useEarliestFinish } from "./use-earliest-finish.js";

/** What there is to win: for a player who is racing, from where they stand. */
export function Stakes({ game, mySeat }: { game: proto.Game; mySeat: proto.Seat | undefined }) {
  const { earliestFinish, isExact } = useEarliestFinish(game, mySeat);

  if (!game.paysPrizes) {
    return (
      <p class="card practice">
        <strong>A practice game.</strong> {asSentence(game.practiceReason)}
      </p>
    );
  }

  const steps = bumperSteps(game, earliestFinish);
  const best = bestInReach(steps);

  return (
    <section class="card stakes" aria-label="Prizes">
      <p>
        A win pays <strong>{formatCents(game.prizeTable?.winnerCents ?? 0)}</strong>.{" "}
        {best && (
          <>
            The <strong>{formatCents(best.cents)}</strong> bumper is {isExact ? "in reach" : "the best left"}.
          </>
        )}
        {!best && steps.length > 0 && "The bumper prizes are out of reach."}
      </p>
      {best && (
        <ol class="bumpers">
          {steps.map((step) => (
            <li key={step.moves} aria-current={step === best}>
              {step.isInReach ? <b>{formatCents(step.cents)}</b> : <s>{formatCents(step.cents)}</s>}
              <span>move {step.moves}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
