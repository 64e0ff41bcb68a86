import { useMemo, useState } from "preact/hooks";
import { usePieces } from "../board/use-pieces.js";
import { useBots } from "../bots/use-bots.js";
import { Replay } from "../ending/replay.js";
import { Result } from "../ending/result.js";
import type { GameLog } from "../following/follow-log.js";
import { usePlayer } from "../identity/player.js";
import { BoardPanel } from "./board-panel.js";
import { Commentary } from "./commentary.js";
import { rewind } from "./history.js";
import { JoinForm } from "./join-form.js";
import { LeaveButton } from "./leave-button.js";
import { RollPanel } from "./roll-panel.js";
import { SeatList } from "./seat-list.js";
import { isRacing, seatOf } from "./seats.js";
import { Stakes } from "./stakes.js";
import { hasEnded, isInLobby, isRunning, modeName, progressOf } from "./status.js";
import { WaitingRoom } from "./waiting-room.js";

/** A game at any point of its life, for a player or a spectator. */
export function Table({ log, isConnected }: { log: GameLog; isConnected: boolean }) {
  const { game, events, clockOffsetMs } = log;
  const player = usePlayer();
  useBots(game, isConnected);

  const [replayedMoves, setReplayedMoves] = useState<number>();
  const shown = useMemo(
    () => (replayedMoves === undefined ? log : rewind(events, replayedMoves)),
    [log, replayedMoves],
  );
  const pieces = usePieces(shown.game, shown.events);

  // The result waits for the winning piece to arrive.
  const isLastMoveUnderWay = replayedMoves === undefined && pieces.some(({ move }) => move);
  const showsResult = hasEnded(game) && !isLastMoveUnderWay;

  const mySeat = seatOf(game, player?.id);
  const racingSeat = mySeat && isRacing(mySeat) && !hasEnded(game) ? mySeat : undefined;
  const myPiece = pieces.find(({ seat }) => seat === racingSeat);

  return (
    <div class="table" data-phase={isInLobby(game) || showsResult ? "talk" : "play"}>
      <div class="table-lead">
        <h1 class="eyebrow">
          {modeName(game)} · {progressOf(game)} {!game.paysPrizes && <span class="tag">Practice</span>}
        </h1>
        {isInLobby(game) && <WaitingRoom log={log} />}
        {!isInLobby(game) && !showsResult && <RollPanel log={log} />}
        {showsResult && <Result log={log} />}
      </div>

      <BoardPanel game={game} pieces={pieces} myId={player?.id} myCell={myPiece?.cell} />

      <div class="table-rest">
        {isRunning(game) && game.joinable && !mySeat && <JoinForm game={game} />}
        {showsResult && <Replay events={events} position={replayedMoves} onSeek={setReplayedMoves} />}
        <SeatList
          game={shown.game}
          pieces={pieces}
          myId={player?.id}
          clockOffsetMs={hasEnded(game) ? undefined : clockOffsetMs}
        />
        {!showsResult && <Stakes game={game} mySeat={racingSeat} />}
        <Commentary events={shown.events} myId={player?.id} />
        {player && racingSeat && <LeaveButton game={game} player={player} />}
      </div>
    </div>
  );
}
