import { proto } from "@ladders/client/web";
import { useEffect } from "preact/hooks";
import { PieceIcon } from "../board/piece-icon.js";
import type { PieceView } from "../board/use-pieces.js";
import { RulesSummary } from "../choice/rules-summary.js";
import { GameView } from "../game/game-view.js";
import { nameAt } from "../game/names.js";
import { Result } from "../game/result.js";
import { RollPanel } from "../game/roll-panel.js";
import { hasEnded, isToRoll, progressOf } from "../game/state.js";
import { t } from "../language/translate.js";
import { randomSeed } from "../random-seed.js";
import type { GameLog } from "../server/game-connection.js";
import type { OpenGame, SavedGame } from "./saved-game.js";

const BOT_PAUSE_MS = 700;

interface Props {
  readonly open: OpenGame;
  /** Whether the game would outlast a reload. */
  readonly isKept: boolean;
  onSave(game: SavedGame): void;
  onSetUp(): void;
}

export function DeviceGame({ open: { saved, log }, isKept, onSave, onSetUp }: Props) {
  const { game, events } = log;
  const playAgain = () => onSave({ ...saved, diceSeed: randomSeed(), moves: 0 });

  return (
    <GameView
      log={log}
      myId={undefined}
      title={(shown) => (
        <>
          {t("device.title")} · {progressOf(shown)}{" "}
          {!isKept && <span class="tag">{t("device.notSaved")}</span>}
        </>
      )}
      panel={(_, pieces) => (
        <TurnPanel log={log} pieces={pieces} onMove={() => onSave({ ...saved, moves: saved.moves + 1 })} />
      )}
      result={
        <Result game={game} events={events} myId={undefined}>
          <div class="button-row">
            <button type="button" class="button gold" onClick={playAgain}>
              {t("next.playAgain")}
            </button>
            <button type="button" class="button" onClick={onSetUp}>
              {t("lobby.newGame")}
            </button>
          </div>
        </Result>
      }
      below={(shown) => (
        <>
          {!isKept && <p class="error">{t("device.storageBlocked")}</p>}
          <RulesSummary game={game} />
          {!hasEnded(shown) && (
            <button type="button" class="text-button" onClick={onSetUp}>
              {t("device.setUpAnother")}
            </button>
          )}
        </>
      )}
    />
  );
}

interface TurnPanelProps {
  readonly log: GameLog;
  readonly pieces: readonly PieceView[];
  onMove(): void;
}

/** A turn lasts until its piece has come to rest. Only then may the next person roll, or the next bot move. */
function TurnPanel({ log, pieces, onMove }: TurnPanelProps) {
  const moving = pieces.find(({ move }) => move)?.seat;
  const seat = moving ?? log.game.seats.find(isToRoll);
  const isBotDue = !moving && seat?.bot;
  const seatIds = log.game.seats.map(({ playerId }) => playerId);

  useEffect(() => {
    if (!isBotDue) return;

    const timer = setTimeout(onMove, BOT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isBotDue, log]);

  // The button stays, so that nothing shifts and the keyboard keeps its place, but only a person's turn enables it.
  const isPersonDue = !moving && !isBotDue;
  const idleSeat = seat && { ...seat, state: proto.SeatState.SEAT_STATE_WAITING };

  return (
    <RollPanel
      log={log}
      pieces={pieces}
      headline={seat ? t("device.turn", { name: nameAt(log.game, seat.playerId) }) : ""}
      icon={
        seat && (
          <PieceIcon
            seatIndex={seatIds.indexOf(seat.playerId)}
            names={log.game.seats.map(({ name }) => name)}
          />
        )
      }
      seat={isPersonDue ? seat : idleSeat}
      onRoll={async () => onMove()}
    />
  );
}
