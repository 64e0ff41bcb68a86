import {
  type Command,
  type Decision,
  type DecisionContext,
  decide,
  type Game,
  type GameEvent,
} from "@ladders/rules";
import type { Span } from "@ladders/service-kit";

const TICK: Command = { type: "tick" };

/** The call or the stream that brought a command. */
export interface Sender {
  /** The caller whose limit on pending commands this one counts against. */
  readonly callerId: string | undefined;
  /** Whether the caller has hung up. Their waiting commands are then dropped. */
  readonly closed: boolean;
  readonly span?: Span | undefined;
}

export interface SubmitOptions {
  /** Reads and the service's own commands have no sender. */
  readonly sender?: Sender;
  /**
   * Whether a roll that comes too early waits for the other players instead of being refused. The sender's later
   * commands then wait behind it.
   */
  readonly wait?: boolean;
  /** A condition on the game. If it is false, the command does nothing: it gets no event and no refusal. */
  readonly onlyIf?: (game: Game) => boolean;
}

export interface PendingCommand extends SubmitOptions {
  readonly command: Command;
  /** The trace that its commit continues, while tracing is on. */
  readonly span?: Span | undefined;
  resolve(decision: Decision): void;
  reject(error: unknown): void;
}

export interface Batch extends Decision {
  /** Each command's own decision, to be told once the batch is committed. */
  readonly answers: readonly (readonly [PendingCommand, Decision])[];
  readonly parked: readonly PendingCommand[];
}

/** Decides commands one after another. A parked roll is decided again whenever a later command changes the game. */
export function decideBatch(
  start: Game,
  commands: readonly PendingCommand[],
  context: DecisionContext,
): Batch {
  const due = decide(start, TICK, context);
  const events: GameEvent[] = [...due.events];
  const answers: [PendingCommand, Decision][] = [];

  let { game } = due;
  let undecided = commands;
  let mayHaveOpened = true;

  while (mayHaveOpened) {
    const parked: PendingCommand[] = [];
    const waitingSenders = new Set<Sender | undefined>();
    mayHaveOpened = false;

    for (const pending of undecided) {
      if (pending.sender && waitingSenders.has(pending.sender)) {
        parked.push(pending);
        continue;
      }

      const decided = decide(game, pending.command, context);
      const isHeldBack = decided.events.length > 0 && pending.onlyIf?.(game) === false;
      const decision = isHeldBack ? { game, events: [] } : decided;
      game = decision.game;
      events.push(...decision.events);

      mayHaveOpened ||= parked.length > 0 && decision.events.length > 0;
      if (pending.wait && decision.refusal?.reason === "WAITING_FOR_PLAYERS") {
        parked.push(pending);
        waitingSenders.add(pending.sender);
      } else {
        answers.push([pending, decision]);
      }
    }
    undecided = parked;
  }
  return { game, events, answers, parked: undecided };
}
