import {
  type Command,
  type Decision,
  type DecisionContext,
  decide,
  type Game,
  type GameEvent,
} from "@ladders/rules";

const TICK: Command = { type: "tick" };

export interface Order {
  readonly command: Command;
  /** Whether a roll waits at a shut barrier rather than being refused. */
  readonly wait: boolean;
  /** The call that brought it. A stream brings many orders, and those behind a parked one wait too. */
  readonly call: object | undefined;
}

export interface BatchDecision<Item extends Order> extends Decision {
  /** Each order's own decision, to be told once the batch is committed. */
  readonly answers: readonly (readonly [Item, Decision])[];
  readonly parked: readonly Item[];
}

/** Decides orders one after another. A roll that waits is decided again whenever a later order changes the game. */
export function decideBatch<Item extends Order>(
  start: Game,
  orders: readonly Item[],
  circumstances: DecisionContext,
): BatchDecision<Item> {
  const due = decide(start, TICK, circumstances);
  const events: GameEvent[] = [...due.events];
  const answers: [Item, Decision][] = [];

  let { game } = due;
  let undecided = orders;
  let mayHaveOpened = true;

  while (mayHaveOpened) {
    const parked: Item[] = [];
    const heldCalls = new Set<object | undefined>();
    mayHaveOpened = false;

    for (const order of undecided) {
      if (order.call && heldCalls.has(order.call)) {
        parked.push(order);
        continue;
      }

      const decision = decide(game, order.command, circumstances);
      game = decision.game;
      events.push(...decision.events);

      mayHaveOpened ||= parked.length > 0 && decision.events.length > 0;
      if (order.wait && decision.refusal?.reason === "WAITING_FOR_PLAYERS") {
        parked.push(order);
        heldCalls.add(order.call);
      } else {
        answers.push([order, decision]);
      }
    }
    undecided = parked;
  }
  return { game, events, answers, parked: undecided };
}
