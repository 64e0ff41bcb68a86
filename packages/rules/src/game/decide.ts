import { emptyLobby } from "./apply-event.js";
import type { Command, CommandOf } from "./command.js";
import { type Circumstances, type Decision, record, refuse } from "./decision.js";
import { applyDue } from "./due.js";
import { abandon } from "./ending.js";
import type { Fact } from "./event.js";
import { awaitsSettlement, type Game, type GameSetup } from "./game.js";
import { roll } from "./roll.js";
import { join, leave, start } from "./seating.js";

/** A new, empty lobby and its first event. The board must be valid and winnable. */
export function createGame(setup: GameSetup, now: number): Decision {
  const game = emptyLobby(setup, now);
  const { sequence, round, joinable, autoStartAt } = game;
  const fact: Fact = { type: "gameCreated", setup };
  return { game, events: [{ sequence, time: now, fact, seatUpdates: [], round, joinable, autoStartAt }] };
}

/** What a command does to a game. The same game, command and circumstances always give the same decision. */
export function decide(game: Game, command: Command, given: Circumstances): Decision {
  // Two replicas never read quite the same time, and a log must not run backwards.
  const circumstances = given.now >= game.updatedAt ? given : { ...given, now: game.updatedAt };
  const decision = applyDue({ game, events: [] }, circumstances);

  switch (command.type) {
    case "tick":
      return decision;
    case "join":
      return join(decision, command, circumstances);
    case "start":
      return start(decision, command, circumstances);
    case "roll":
      return roll(decision, command, circumstances);
    case "leave":
      return leave(decision, command, circumstances);
    case "cancel":
      return cancel(decision, command, circumstances);
    case "recordPayouts":
      return settle(decision, { type: "prizesPaid", payouts: command.payouts }, circumstances);
    case "recordSettlementFailure":
      return settle(decision, { type: "settlementFailed", reason: command.reason }, circumstances);
  }
}

function cancel(
  decision: Decision,
  { operatorId, reason }: CommandOf<"cancel">,
  circumstances: Circumstances,
): Decision {
  if (decision.game.status === "finished")
    return refuse(decision, "GAME_OVER", "this game has finished, and its result stands");
  if (decision.game.status === "abandoned") return decision;

  return abandon(decision, reason, circumstances, operatorId);
}

/** A game is settled once. */
function settle(decision: Decision, fact: Fact, { now }: Circumstances): Decision {
  return awaitsSettlement(decision.game) ? record(decision, fact, now) : decision;
}
