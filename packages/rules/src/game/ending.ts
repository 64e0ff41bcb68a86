import { MAX_MOVES } from "../board/move-rules.js";
import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { activeSeats } from "./game.js";

/** A running game in which nobody may roll is over: finished if it has a winner, and otherwise abandoned. */
export function endIfOver(decision: Decision, context: DecisionContext): Decision {
  const { status, seats, winnerIds } = decision.game;
  if (status !== "running" || seats.some((seat) => seat.state === "toRoll")) return decision;

  if (winnerIds.length > 0) {
    return addEvent(decision, { type: "gameFinished", winnerIds, diceSeed: context.dice.seed }, context.now);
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
  return addEvent(decision, { type: "gameAbandoned", reason, cancelledBy, diceSeed: dice.seed }, now);
}

export function cancel(
  decision: Decision,
  { operatorId, reason }: CommandOf<"cancel">,
  context: DecisionContext,
): Decision {
  if (decision.game.status === "finished")
    return refuse(decision, "GAME_OVER", "this game has finished, and its result stands");
  if (decision.game.status === "abandoned") return decision;

  return abandon(decision, reason, context, operatorId);
}
