import type { proto } from "@ladders/client/web";
import type { ComponentChildren } from "preact";
import { useTitle } from "../components/use-title.js";
import { endingOf, outcomeOf } from "./describe-result.js";

interface Props {
  readonly game: proto.Game;
  readonly events: readonly proto.GameEvent[];
  readonly myId: string | undefined;
  /** What was won, and what to do next. */
  readonly children: ComponentChildren;
}

export function Result({ game, events, myId, children }: Props) {
  const title = outcomeOf(game, myId);
  useTitle(title);

  return (
    <section class="result felt stack" aria-label="Result" data-won={game.winnerIds.includes(myId ?? "")}>
      <div>
        <h2>{title}</h2>
        <p>{endingOf(game, events, myId)}</p>
      </div>
      {children}
    </section>
  );
}
