import type { Board } from "@ladders/rules";
import { t } from "../language/translate.js";
import { BoardPicture, Spotlight } from "./board-picture.js";
import { describeChain, useSpotlight } from "./use-spotlight.js";

/** A board before its game. Its caption is also where people learn that a jump can be singled out. */
export function BoardPreview({ board, singleJump }: { board: Board; singleJump: boolean }) {
  const { jumps, pointerHandlers } = useSpotlight(board, singleJump);

  return (
    <figure class="board-preview">
      <div {...pointerHandlers}>
        <BoardPicture board={board} />
        {jumps.length > 0 && <Spotlight board={board} jumps={jumps} />}
      </div>
      <figcaption class="hint">{describeChain(jumps) || t("board.point")}</figcaption>
    </figure>
  );
}
