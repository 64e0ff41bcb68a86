import type { proto } from "@ladders/client/web";
import type { ComponentChildren } from "preact";
import { TapGuard } from "../components/tap-guard.js";
import { useKeptFocus } from "../components/use-kept-focus.js";
import { useTitle } from "../components/use-title.js";
import { t } from "../language/translate.js";
import { endingOf, outcomeOf } from "./describe-result.js";
import { nameAt } from "./names.js";
import { isFinished, isOut, ordinal, seatOf } from "./state.js";

interface Props {
  readonly game: proto.Game;
  readonly events: readonly proto.GameEvent[];
  readonly myId: string | undefined;
  /** What was won, and what to do next. */
  readonly children: ComponentChildren;
}

export function Result({ game, events, myId, children }: Props) {
  const title = outcomeOf(game, myId);
  const heading = useKeptFocus<HTMLHeadingElement>();
  const isEntryBack = game.campaignId !== "" && game.round === 0 && seatOf(game, myId) !== undefined;
  const places = finalPlaces(game);
  useTitle(title);

  return (
    <section
      class="result felt stack"
      aria-label={t("result.title")}
      data-won={game.winnerIds.includes(myId ?? "")}
    >
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>
          {endingOf(game, events, myId)}
          {isEntryBack && ` ${t("result.entryBack")}`}
        </p>
        {places.length > 1 && (
          <ol class="places" aria-label={t("result.places")}>
            {places.map((playerId, index) => (
              <li key={playerId}>
                {ordinal(index + 1)} <bdi>{nameAt(game, playerId)}</bdi>
              </li>
            ))}
          </ol>
        )}
      </div>
      <TapGuard>{children}</TapGuard>
    </section>
  );
}

/** A game for places ends when one player is left, who comes last without getting home. */
function finalPlaces(game: proto.Game): readonly string[] {
  const { places, seats } = game;
  if (places.length === 0 || !isFinished(game)) return places;

  const rest = seats.filter((seat) => !isOut(seat) && !places.includes(seat.playerId));
  return [...places, ...rest.map(({ playerId }) => playerId)];
}
