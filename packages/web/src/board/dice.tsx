import type { proto } from "@ladders/client/web";
import { throwsOf } from "@ladders/rules";
import { lastMove } from "../game/history.js";
import { t } from "../language/translate.js";
import { Die } from "./die.js";
import type { PieceView } from "./use-pieces.js";

interface Props {
  readonly pieces: readonly PieceView[];
  readonly events: readonly proto.GameEvent[];
  /** Whose dice. Default: anybody's. */
  readonly playerId?: string | undefined;
}

/** The dice of the latest throw that the board has begun to show. They tumble anew for each. */
export function Dice({ pieces, events, playerId }: Props) {
  const pieceOf = (move: proto.Move) => pieces.find(({ seat }) => seat.playerId === move.playerId);

  function hasBegun(move: proto.Move): boolean {
    const { move: unfinished, throwIndex } = pieceOf(move) ?? {};
    if (!unfinished || move.moveNumber < unfinished.moveNumber) return true;
    return move.moveNumber === unfinished.moveNumber && throwIndex !== undefined;
  }

  const move = lastMove(events, (each) => (playerId ?? each.playerId) === each.playerId && hasBegun(each));
  const throws = move ? throwsOf(move) : [];
  const throwIndex = (move && pieceOf(move)?.throwIndex) ?? throws.length - 1;
  const thrown = throws[throwIndex];

  return (
    <div
      class="dice"
      key={`${move?.playerId}:${move?.moveNumber}:${throwIndex}`}
      role="img"
      aria-label={thrown ? t("board.lastRoll", { roll: thrown.roll }) : t("board.noRoll")}
    >
      {(thrown?.dice ?? [undefined]).map((value, index) => (
        <Die key={index} value={value} />
      ))}
    </div>
  );
}
