import { MAX_MOVES } from "../board/move-rules.js";
import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { hasActivePerson } from "./game.js";

const DESERTED = "No player is left";

/** A running game in which nobody may roll is over: finished if it has a winner, and otherwise abandoned. */
export function endIfOver(decision: Decision, context: DecisionContext): Decision {
  const { status, seats, winnerIds } = decision.game;
  if (status !== "running" || seats.some((seat) => seat.state === "toRoll")) return decision;

  if (winnerIds.length > 0) {
    return addEvent(decision, { type: "gameFinished", winnerIds, diceSeed: context.dice.seed }, context.now);
  }

  return abandon(
    decision,
    hasActivePerson(decision.game) ? `Nobody won in ${MAX_MOVES} moves` : DESERTED,
    context,
  );
}

/** For a lobby that somebody has left. An empty one stays open, but bots don't keep their seats for strangers. */
export function endIfOnlyBotsWait(decision: Decision, context: DecisionContext): Decision {
  const { game } = decision;
  return game.seats.length > 0 && !hasActivePerson(game) ? abandon(decision, DESERTED, context) : decision;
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
