import { drawBoard, type Route } from "@ladders/drawing";
import type { Board } from "@ladders/rules";
import { useMemo } from "preact/hooks";
import { useTheme } from "./use-theme.js";

export function BoardPicture({ board, route }: { board: Board; route?: Route | undefined }) {
  const theme = useTheme();
  const svg = useMemo(() => drawBoard(board, { theme, route }), [board, theme, route]);

  // The page's only markup from a string. It is drawn from numbers alone: names are on the pieces, above it.
  return <div class="board-picture" dangerouslySetInnerHTML={{ __html: svg }} />;
}
