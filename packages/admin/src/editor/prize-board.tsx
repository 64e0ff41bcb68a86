import { boardLayout, CELL_SIZE, cellCenter } from "@ladders/drawing";
import { checkBoard, winnableCells } from "@ladders/rules";
import { BoardPicture } from "@ladders/web/board/board-picture.tsx";
import { hueOf, type ShownPrize } from "@ladders/web/solo/prize.tsx";
import { PrizeMarks } from "@ladders/web/solo/prize-views.tsx";
import { useMemo } from "preact/hooks";
import { itemsOf } from "../read-numbers.js";
import { attempt } from "./attempt.js";
import type { DraftPrize, Editing } from "./draft.js";
import { boardOf } from "./read-draft.js";

/** It shows even a prize whose other fields are half typed. */
export function shownPrize(
  { id, title, kind, value, cells, picture }: DraftPrize,
  index: number,
): ShownPrize {
  return {
    id,
    title: title.trim() || id,
    kind,
    amount: value,
    cells: itemsOf(cells).map(Number).filter(Number.isInteger),
    hue: hueOf(index),
    pictureId: picture || undefined,
  };
}

/** The board, with a button on each cell where a piece can rest. It puts the selected prize there, or takes it off. */
export function PrizeBoard({ editing: { draft, change }, selected }: { editing: Editing; selected: number }) {
  const board = useMemo(() => boardOf(draft), [JSON.stringify(draft.board)]);
  const layout = useMemo(() => boardLayout(board), [board]);
  const { value: cells = [] } = useMemo(
    () =>
      attempt(() => {
        checkBoard(board, draft.rules);
        return winnableCells(board, draft.rules);
      }),
    [board, draft.rules],
  );

  const prizes = draft.prizes.map(shownPrize);
  const onBoard = prizes.map((prize) => ({
    ...prize,
    cells: prize.cells.filter((cell) => cell >= 1 && cell <= board.size),
  }));

  function toggle(cell: number): void {
    const moved = draft.prizes.map((prize, index) => {
      const present = prizes[index]?.cells ?? [];
      if (present.includes(cell))
        return { ...prize, cells: present.filter((each) => each !== cell).join(", ") };
      return index === selected
        ? { ...prize, cells: [...present, cell].sort((a, b) => a - b).join(", ") }
        : prize;
    });
    change({ prizes: moved });
  }

  function placeOn(cell: number) {
    const { x, y } = cellCenter(layout, cell);
    return {
      left: `${(100 * (x - CELL_SIZE / 2)) / layout.width}%`,
      top: `${(100 * (y - CELL_SIZE / 2)) / layout.height}%`,
      width: `${(100 * CELL_SIZE) / layout.width}%`,
    };
  }

  return (
    <div class="prize-board">
      <BoardPicture board={board} />
      <PrizeMarks layout={layout} prizes={onBoard} />
      {cells.map((cell) => {
        const owner = prizes.find((prize) => prize.cells.includes(cell));
        return (
          <button
            key={cell}
            type="button"
            style={placeOn(cell)}
            aria-label={owner ? `Cell ${cell}: ${owner.title}` : `Cell ${cell}`}
            onClick={() => toggle(cell)}
          />
        );
      })}
    </div>
  );
}
