import type { proto } from "@ladders/client/web";
import { formatCents } from "@ladders/rules";
import { useRef } from "preact/hooks";
import { asSentence } from "../wording.js";
import { bestInReach, bumperSteps } from "./bumper-steps.js";
import { useShortestPath } from "./use-shortest-path.js";

/** What there is to win: for a player who is racing, from where they stand. */
export function Stakes({ game, mySeat }: { game: proto.Game; mySeat: proto.Seat | undefined }) {
  const earliestFinish = useEarliestFinish(game, mySeat);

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
            The <strong>{formatCents(best.cents)}</strong> bumper is {mySeat ? "in reach" : "the best left"}.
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

/** The soonest move on which the player could finish; for a spectator, the round. It never comes down. */
function useEarliestFinish(game: proto.Game, mySeat: proto.Seat | undefined): number {
  const known = useRef(0);
  const mayMatter = bestInReach(bumperSteps(game, Math.max(known.current, mySeat?.moves ?? 0))) !== undefined;
  const { value: solution } = useShortestPath(game, mayMatter ? mySeat?.cell : undefined);

  if (!mySeat) return game.round;
  known.current = Math.max(known.current, mySeat.moves + (solution?.shortestMoves ?? 1));
  return known.current;
}
