import type { proto } from "@ladders/client/web";
import { describeEvent } from "./describe-event.js";
import { namesIn } from "./history.js";

const LINES = 5;

/** The latest events. As a log, it is also what tells screen readers of each move. */
export function Commentary({
  events,
  myId,
}: {
  events: readonly proto.GameEvent[];
  myId: string | undefined;
}) {
  const names = namesIn(events);
  const nameOf = (playerId: string) => (playerId === myId ? "You" : (names.get(playerId) ?? "Somebody"));

  return (
    <div class="commentary" role="log" aria-label="Moves">
      {events.slice(-LINES).map((event) => {
        const sentence = describeEvent(event, nameOf);
        return sentence && <p key={event.sequence}>{sentence}</p>;
      })}
    </div>
  );
}
