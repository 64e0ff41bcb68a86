import type { proto } from "@ladders/client/web";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BoardPanel } from "../board/board-panel.js";
import { type PieceView, usePieces } from "../board/use-pieces.js";
import type { GameLog } from "../server/game-connection.js";
import { asShown } from "./as-shown.js";
import { Commentary } from "./commentary.js";
import { rewind } from "./history.js";
import { Replay } from "./replay.js";
import { SeatList } from "./seat-list.js";
import { activeSeatOf, hasEnded } from "./state.js";

/** Its functions are given the game as far as the pieces have shown it. */
interface Props {
  readonly log: GameLog;
  /** Who is called "you". */
  readonly myId: string | undefined;
  title(game: proto.Game): ComponentChildren;
  /** What there is to do, until the result takes its place. */
  panel(game: proto.Game, pieces: readonly PieceView[]): ComponentChildren;
  readonly result: ComponentChildren;
  /** What matters less, and for which a phone may have to scroll. */
  below(game: proto.Game): ComponentChildren;
}

/** A game at any point of its life. All but what is `below` fits the window, whatever its size. */
export function GameView({ log, myId, title, panel, result, below }: Props) {
  const { game, events, timeOffsetMs } = log;

  const [replayedMoves, setReplayedMoves] = useState<number>();
  const shown = useMemo(
    () => (replayedMoves === undefined ? log : rewind(events, replayedMoves)),
    [log, replayedMoves],
  );
  const pieces = usePieces(shown.game, shown.events);
  const myPiece = pieces.find(({ seat }) => seat === activeSeatOf(game, myId));

  const onBoard = asShown(shown.game, pieces);
  // A replay leaves the result in its place.
  const present = replayedMoves === undefined ? onBoard : game;
  const showsResult = hasEnded(present);

  return (
    <div class="game" data-replaying={replayedMoves !== undefined}>
      <div class="game-stage">
        <h1 class="game-title">{title(present)}</h1>
        <div class="game-panel">{showsResult ? result : panel(present, pieces)}</div>
        <div class="game-board">
          <BoardPanel game={game} pieces={pieces} myId={myId} myCell={myPiece?.cell} />
        </div>
        {showsResult && <Replay events={events} position={replayedMoves} onSeek={setReplayedMoves} />}
        <SeatList
          game={onBoard}
          pieces={pieces}
          myId={myId}
          timeOffsetMs={hasEnded(game) ? undefined : timeOffsetMs}
        />
        <Commentary game={shown.game} events={shown.events} pieces={pieces} myId={myId} />
      </div>
      <div class="stack">{below(present)}</div>
    </div>
  );
}
