import { drawBoard, type Route } from "@ladders/drawing";
import type { Board } from "@ladders/rules";
import { useMemo } from "preact/hooks";
import { prefersDark } from "../media-queries.js";

export function BoardPicture({ board, route }: { board: Board; route?: Route | undefined }) {
  const theme = prefersDark.value ? "dark" : "light";
  const svg = useMemo(() => drawBoard(board, { theme, route }), [board, theme, route]);

  // The page's only markup from a string. It is drawn from numbers alone: names are on the pieces, above it.
  return <div class="board-picture" dangerouslySetInnerHTML={{ __html: svg }} />;
}
