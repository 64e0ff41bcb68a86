import { MAX_MOVES } from "../board/move-rules.js";
import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { hasActivePerson, prizeWinners } from "./game.js";

const DESERTED = "No player is left";

/** A running game in which nobody may roll is over: finished if it has a winner, and otherwise abandoned. */
export function endIfOver(decision: Decision, context: DecisionContext): Decision {
  const { status, seats, winnerIds } = decision.game;
  if (status !== "running" || seats.some((seat) => seat.state === "toRoll")) return decision;

  if (winnerIds.length > 0) return finish(decision, context);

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

function finish(decision: Decision, { now, dice }: DecisionContext): Decision {
  const { winnerIds } = decision.game;
  return addEvent(decision, { type: "gameFinished", winnerIds, diceSeed: dice.seed }, now);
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
  { operatorId, reason, voidPrizes }: CommandOf<"cancel">,
  context: DecisionContext,
): Decision {
  if (decision.game.status === "finished")
    return refuse(decision, "GAME_OVER", "this game has finished, and its result stands");
  if (decision.game.status === "abandoned") return decision;

  const keepsWin = !voidPrizes && prizeWinners(decision.game).length > 0;
  return keepsWin ? finishEarly(decision, context) : abandon(decision, reason, context, operatorId);
}

/** The people who have yet to roll leave, and no bot is waited for. */
function finishEarly(decision: Decision, context: DecisionContext): Decision {
  const awaited = decision.game.seats.find((seat) => seat.state === "toRoll" && !seat.bot);
  if (!awaited) return finish(decision, context);

  const left = addEvent(decision, { type: "playerLeft", playerId: awaited.playerId }, context.now);
  return finishEarly(left, context);
}
