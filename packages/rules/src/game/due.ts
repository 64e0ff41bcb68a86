import { needsExtension, overdueSeats } from "./clock.js";
import { type Circumstances, type Decision, record } from "./decision.js";
import { abandon, endIfOver } from "./ending.js";
import { isCountdownOver, lobbyExpiresAt } from "./lobby.js";

/** Applies what the passing of time has brought about. Every command does this first. */
export function applyDue(decision: Decision, circumstances: Circumstances): Decision {
  if (decision.game.status === "lobby") return startOrExpire(decision, circumstances);

  return evictOverdue(forgiveOutage(decision, circumstances), circumstances);
}

function startOrExpire(decision: Decision, circumstances: Circumstances): Decision {
  const { now } = circumstances;
  if (isCountdownOver(decision.game, now)) return record(decision, { type: "gameStarted" }, now);
  if (now < lobbyExpiresAt(decision.game)) return decision;

  return abandon(decision, "The lobby didn't start within 30 minutes", circumstances);
}

function forgiveOutage(decision: Decision, { now, outageEndedAt }: Circumstances): Decision {
  if (outageEndedAt === undefined || !needsExtension(decision.game, outageEndedAt)) return decision;

  return record(decision, { type: "deadlinesExtended", outageEndedAt }, now);
}

function evictOverdue(decision: Decision, circumstances: Circumstances): Decision {
  const overdue = overdueSeats(decision.game, circumstances.now);
  if (overdue.length === 0) return decision;

  let evicted = decision;
  for (const { playerId } of overdue) {
    evicted = record(evicted, { type: "playerEvicted", playerId }, circumstances.now);
  }
  return endIfOver(evicted, circumstances);
}
