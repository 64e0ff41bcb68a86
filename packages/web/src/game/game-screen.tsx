import { useMemo, useState } from "preact/hooks";
import { BoardPanel } from "../board/board-panel.js";
import { usePieces } from "../board/use-pieces.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { currentPlayer } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import type { UserError } from "../server/errors.js";
import type { GameLog, Roll } from "../server/game-connection.js";
import { useGame } from "../server/use-game.js";
import { Commentary } from "./commentary.js";
import { rewind } from "./history.js";
import { JoinForm } from "./join-form.js";
import { LeaveButton } from "./leave-button.js";
import { Prizes } from "./prizes.js";
import { Replay } from "./replay.js";
import { Result } from "./result.js";
import { RollPanel } from "./roll-panel.js";
import { SeatList } from "./seat-list.js";
import { hasEnded, isActive, isInLobby, isRunning, modeName, progressOf, seatOf } from "./state.js";
import { WaitingRoom } from "./waiting-room.js";

export function GameScreen({ gameId }: { gameId: string }) {
  const { log, isConnected, error, roll } = useGame(gameId);

  return (
    <>
      <p class="reconnecting" role="status">
        {!isConnected && !error && "Reconnecting. You'll miss nothing."}
      </p>
      {log && !error ? <GameView log={log} onRoll={roll} /> : <NoGame error={error} />}
    </>
  );
}

function NoGame({ error }: { error: UserError | undefined }) {
  const failure = error?.needsToken ? "Sign in" : "No game here";
  const title = error ? failure : "Setting out the board…";
  useTitle(title);

  return (
    <div class={error ? "column" : "column loading"}>
      <h1>{title}</h1>
      <ErrorMessage error={error} />
      {error && !error.needsToken && (
        <a class="button" href={LINKS.lobby}>
          Find another game
        </a>
      )}
    </div>
  );
}

/** A game at any point of its life, for a player or a spectator. */
function GameView({ log, onRoll }: { log: GameLog; onRoll: Roll }) {
  const { game, events, timeOffsetMs } = log;
  const player = currentPlayer.value;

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
  const activeSeat = mySeat && isActive(game, mySeat) && !hasEnded(game) ? mySeat : undefined;
  const myPiece = pieces.find(({ seat }) => seat === activeSeat);

  return (
    <div class="game" data-playing={!isInLobby(game) && !showsResult}>
      <div class="game-primary">
        <h1 class="game-title">
          {modeName(game)} · {progressOf(game)} {!game.paysPrizes && <span class="tag">Practice</span>}
        </h1>
        {isInLobby(game) && <WaitingRoom log={log} />}
        {!isInLobby(game) && !showsResult && <RollPanel log={log} onRoll={onRoll} />}
        {showsResult && <Result log={log} />}
      </div>

      <BoardPanel game={game} pieces={pieces} myId={player?.id} myCell={myPiece?.cell} />

      <div class="game-details">
        {isRunning(game) && game.joinable && !mySeat && <JoinForm game={game} />}
        {showsResult && <Replay events={events} position={replayedMoves} onSeek={setReplayedMoves} />}
        <SeatList
          game={shown.game}
          pieces={pieces}
          myId={player?.id}
          timeOffsetMs={hasEnded(game) ? undefined : timeOffsetMs}
        />
        {!showsResult && <Prizes game={game} mySeat={activeSeat} />}
        <Commentary game={shown.game} events={shown.events} myId={player?.id} />
        {player && activeSeat && <LeaveButton game={game} player={player} />}
        {game.campaignId && !activeSeat && !hasEnded(game) && (
          <a class="text-button" href={campaignLink(game.campaignId)}>
            Back to the promotion
          </a>
        )}
      </div>
    </div>
  );
}
