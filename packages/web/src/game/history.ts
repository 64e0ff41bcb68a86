import { applyEvent, type proto } from "@ladders/client/web";

type Events = readonly proto.GameEvent[];

function moveIn({ event }: proto.GameEvent): proto.Move | undefined {
  return event?.$case === "moved" ? event.value : undefined;
}

export function lastMove(events: Events, matches = (_: proto.Move) => true): proto.Move | undefined {
  const found = events.findLast((event) => {
    const move = moveIn(event);
    return move !== undefined && matches(move);
  });
  return found && moveIn(found);
}

export function countMoves(events: Events): number {
  return events.filter(moveIn).length;
}

/** The game as it stood after so many moves, just before the next, and the events that had led there. */
export function rewind(events: Events, moveCount: number): { game: proto.Game; events: Events } {
  const nextMove = events.filter(moveIn)[moveCount];
  const past = nextMove ? events.slice(0, events.indexOf(nextMove)) : events;
  return { game: past.reduce<proto.Game | undefined>(applyEvent, undefined) as proto.Game, events: past };
}
