import type { GameDice } from "../dice/game-dice.js";
import type { ErrorMetadata, Refusal, RefusalReason } from "../refusal.js";
import { applyConclusions, applyFact } from "./apply-event.js";
import { currentRound, seatState, seatsToRoll } from "./barrier.js";
import { deadlineFor } from "./clock.js";
import type { Fact, GameEvent, SeatUpdate } from "./event.js";
import type { Game } from "./game.js";
import { joinRefusal } from "./joining.js";
import { autoStartAt } from "./lobby.js";

/** All that the rules need from the world. */
export interface DecisionContext {
  readonly now: number;
  readonly dice: GameDice;
  /** When the last outage ended, if there has been one. */
  readonly outageEndedAt?: number | undefined;
}

export interface Decision {
  /** The game after `events`. */
  readonly game: Game;
  /** To be stored even if the command was refused: what was due has still happened. */
  readonly events: readonly GameEvent[];
  readonly refusal?: Refusal | undefined;
}

/** Adds the event for a fact, with all that follows from it. */
export function addEvent(decision: Decision, fact: Fact, now: number): Decision {
  const game = applyFact(decision.game, fact, now);
  const toRoll = seatsToRoll(game);

  const seatUpdates: SeatUpdate[] = [];
  for (const seat of game.seats) {
    const state = seatState(game, seat, toRoll);
    const deadline = state === "toRoll" ? deadlineFor(game, seat, fact, now) : undefined;
    if (state !== seat.state || deadline !== seat.deadline)
      seatUpdates.push({ playerId: seat.playerId, state, deadline });
  }

  const event: GameEvent = {
    sequence: game.sequence + 1,
    time: now,
    fact,
    seatUpdates,
    round: currentRound(game, toRoll),
    joinable: joinRefusal(game) === undefined,
    autoStartAt: autoStartAt(game, now),
  };
  return { game: applyConclusions(game, event), events: [...decision.events, event] };
}

export function refuse(
  { game, events }: Decision,
  reason: RefusalReason,
  message: string,
  metadata?: ErrorMetadata,
): Decision {
  return { game, events, refusal: metadata ? { reason, message, metadata } : { reason, message } };
}
