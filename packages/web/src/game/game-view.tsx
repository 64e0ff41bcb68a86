import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BoardPanel } from "../board/board-panel.js";
import { type PieceView, usePieces } from "../board/use-pieces.js";
import type { GameLog } from "../server/game-connection.js";
import { Commentary } from "./commentary.js";
import { rewind } from "./history.js";
import { Replay } from "./replay.js";
import { SeatList } from "./seat-list.js";
import { activeSeatOf, hasEnded } from "./state.js";

interface Props {
  readonly log: GameLog;
  /** Who is called "you". */
  readonly myId: string | undefined;
  readonly title: ComponentChildren;
  /** What there is to do, until the result takes its place. */
  panel(pieces: readonly PieceView[]): ComponentChildren;
  readonly result: ComponentChildren;
  /** What matters less, and for which a phone may have to scroll. */
  readonly children?: ComponentChildren;
}

/** A game at any point of its life. All but the children fit the window, whatever its size. */
export function GameView({ log, myId, title, panel, result, children }: Props) {
  const { game, events, timeOffsetMs } = log;

  const [replayedMoves, setReplayedMoves] = useState<number>();
  const shown = useMemo(
    () => (replayedMoves === undefined ? log : rewind(events, replayedMoves)),
    [log, replayedMoves],
  );
  const pieces = usePieces(shown.game, shown.events);
  const myPiece = pieces.find(({ seat }) => seat === activeSeatOf(game, myId));

  // The result waits for the winning piece to arrive.
  const isLastMoveUnderWay = replayedMoves === undefined && pieces.some(({ move }) => move);
  const showsResult = hasEnded(game) && !isLastMoveUnderWay;

  return (
    <div class="game" data-replaying={replayedMoves !== undefined}>
      <div class="game-stage">
        <h1 class="game-title">{title}</h1>
        <div class="game-panel">{showsResult ? result : panel(pieces)}</div>
        <div class="game-board">
          <BoardPanel game={game} pieces={pieces} myId={myId} myCell={myPiece?.cell} />
        </div>
        {showsResult && <Replay events={events} position={replayedMoves} onSeek={setReplayedMoves} />}
        <SeatList
          game={shown.game}
          pieces={pieces}
          myId={myId}
          timeOffsetMs={hasEnded(game) ? undefined : timeOffsetMs}
        />
        <Commentary game={shown.game} events={shown.events} pieces={pieces} myId={myId} />
      </div>
      <div class="stack">{children}</div>
    </div>
  );
}
