import { playDueBots } from "./bots.js";
import { needsExtension, overdueSeats, wasTimeSetBack } from "./clock.js";
import { addEvent, type Decision, type DecisionContext } from "./decision.js";
import { abandon, endIfOver } from "./ending.js";
import { hasEnded } from "./game.js";
import { isCountdownOver, isStranded, lobbyExpiresAt } from "./lobby.js";

/** Applies what the passing of time has brought about. Every command does this first. */
export function applyTimeouts(decision: Decision, context: DecisionContext): Decision {
  if (decision.game.status === "lobby") return startOrExpire(decision, context);

  return playDueBots(evictOverdue(extendAfterOutage(decision, context), context), context);
}

/** A time that was set back counts as an outage. Without this, the game's clocks would stand until it had caught up. */
export function restartClocks(decision: Decision, { now, outageEndedAt }: DecisionContext): Decision {
  const { game } = decision;
  if (outageEndedAt === undefined || !wasTimeSetBack(game, now) || hasEnded(game)) return decision;

  return addEvent(decision, { type: "deadlinesExtended", outageEndedAt }, now);
}

function startOrExpire(decision: Decision, context: DecisionContext): Decision {
  const { now } = context;
  if (isCountdownOver(decision.game, now)) return addEvent(decision, { type: "gameStarted" }, now);
  if (isStranded(decision.game))
    return abandon(decision, "The lobby has had all the joins that it can take", context);
  if (now < lobbyExpiresAt(decision.game)) return playDueBots(decision, context);

  return abandon(decision, "The lobby didn't start within 30 minutes", context);
}

function extendAfterOutage(decision: Decision, { now, outageEndedAt }: DecisionContext): Decision {
  if (outageEndedAt === undefined || !needsExtension(decision.game, outageEndedAt)) return decision;

  return addEvent(decision, { type: "deadlinesExtended", outageEndedAt }, now);
}

function evictOverdue(decision: Decision, context: DecisionContext): Decision {
  const overdue = overdueSeats(decision.game, context.now);
  if (overdue.length === 0) return decision;

  let evicted = decision;
  for (const { playerId } of overdue) {
    evicted = addEvent(evicted, { type: "playerEvicted", playerId }, context.now);
  }
  return endIfOver(evicted, context);
}
