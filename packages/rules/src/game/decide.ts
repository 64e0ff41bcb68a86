import { emptyLobby } from "./apply-event.js";
import { addBot } from "./bots.js";
import type { Command } from "./command.js";
import type { Decision, DecisionContext } from "./decision.js";
import { cancel } from "./ending.js";
import type { Fact } from "./event.js";
import type { Game, GameSetup } from "./game.js";
import { roll } from "./roll.js";
import { join, leave, start } from "./seating.js";
import { recordPayouts, recordSettlementFailure, resolveSettlement } from "./settlement.js";
import { applyTimeouts, restartClocks } from "./timeouts.js";

/** A new, empty lobby and its first event. The board must be valid and winnable. */
export function createGame(setup: GameSetup, now: number): Decision {
  const game = emptyLobby(setup, now);
  const { sequence, round, joinable, autoStartAt } = game;
  const fact: Fact = { type: "gameCreated", setup };
  return { game, events: [{ sequence, time: now, fact, seatUpdates: [], round, joinable, autoStartAt }] };
}

/** What a command does to a game. The same game, command and context always give the same decision. */
export function decide(game: Game, command: Command, given: DecisionContext): Decision {
  const current = restartClocks({ game, events: [] }, given);

  // Two replicas never read quite the same time, which is no reason for a log to run backwards.
  const { updatedAt } = current.game;
  const context = given.now >= updatedAt ? given : { ...given, now: updatedAt };
  const decision = applyTimeouts(current, context);

  switch (command.type) {
    case "tick":
      return decision;
    case "join":
      return join(decision, command, context);
    case "addBot":
      return addBot(decision, command, context);
    case "start":
      return start(decision, command, context);
    case "roll":
      return roll(decision, command, context);
    case "leave":
      return leave(decision, command, context);
    case "cancel":
      return cancel(decision, command, context);
    case "recordPayouts":
      return recordPayouts(decision, command, context);
    case "recordSettlementFailure":
      return recordSettlementFailure(decision, command, context);
    case "resolveSettlement":
      return resolveSettlement(decision, command, context);
  }
}
