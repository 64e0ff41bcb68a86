import { MAX_MOVES } from "./barrier.js";
import { type Decision, type DecisionContext, record } from "./decision.js";
import { activeSeats } from "./game.js";

/** A running game in which nobody may roll is over: finished if it has a winner, and otherwise abandoned. */
export function endIfOver(decision: Decision, context: DecisionContext): Decision {
  const { status, seats, winnerIds } = decision.game;
  if (status !== "running" || seats.some((seat) => seat.state === "toRoll")) return decision;

  if (winnerIds.length > 0) {
    return record(decision, { type: "gameFinished", winnerIds, diceSeed: context.dice.seed }, context.now);
  }

  const isDeserted = activeSeats(decision.game).length === 0;
  return abandon(decision, isDeserted ? "No player is left" : `Nobody won in ${MAX_MOVES} moves`, context);
}

export function abandon(
  decision: Decision,
  reason: string,
  { now, dice }: DecisionContext,
  cancelledBy = "",
): Decision {
  return record(decision, { type: "gameAbandoned", reason, cancelledBy, diceSeed: dice.seed }, now);
}
