import type { proto } from "@ladders/client/web";
import type { PieceView } from "../board/use-pieces.js";
import { t } from "../language/translate.js";
import { describeEvent, describeMove, type ThrowsSeen } from "./describe-event.js";
import { YOU } from "./describe-throw.js";
import { namesEver } from "./names.js";

const EVENTS_READ = 8;
const ENDINGS = ["gameFinished", "prizesPaid", "settlementFailed"];

interface Props {
  readonly game: proto.Game;
  readonly events: readonly proto.GameEvent[];
  readonly pieces: readonly PieceView[];
  readonly myId: string | undefined;
}

/** The latest events, told in step with the pieces. As a log, it is also what tells screen readers of each move. */
export function Commentary({ game, events, pieces, myId }: Props) {
  const names = namesEver(game, events);
  const subjectOf = (playerId: string) =>
    playerId === myId ? YOU : { isYou: false, name: names.get(playerId) ?? t("seat.somebody") };

  function sentencesOf(logged: proto.GameEvent): string[] {
    const { event } = logged;
    if (event?.$case === "moved")
      return describeMove(game, event.value, subjectOf, throwsSeen(event.value, pieces));

    const sentence = describeEvent(logged, subjectOf);
    const isSpoiler = ENDINGS.includes(event?.$case ?? "") && pieces.some(({ move }) => move);
    return sentence && !isSpoiler ? [sentence] : [];
  }

  return (
    <div class="commentary" role="log" aria-label={t("game.moves")}>
      {events
        .slice(-EVENTS_READ)
        .flatMap((event) =>
          sentencesOf(event).map((sentence, index) => <p key={`${event.sequence}:${index}`}>{sentence}</p>),
        )}
    </div>
  );
}

/** How much of a move the board has shown. Undefined for all of it. */
function throwsSeen(
  { playerId, moveNumber }: proto.Move,
  pieces: readonly PieceView[],
): ThrowsSeen | undefined {
  const { move, throwIndex, step } = pieces.find(({ seat }) => seat.playerId === playerId) ?? {};
  if (!move || moveNumber < move.moveNumber) return undefined;
  if (moveNumber > move.moveNumber || throwIndex === undefined) return { begun: 0, ended: 0 };

  return { begun: throwIndex + 1, ended: step ? throwIndex : throwIndex + 1 };
}
