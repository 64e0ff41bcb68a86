import { type DrawnJump, drawBoard, drawSpotlight, type Route } from "@ladders/drawing";
import type { Board } from "@ladders/rules";
import { useMemo } from "preact/hooks";
import { prefersDark } from "../media-queries.js";

// These are the page's only markup from strings. They are drawn from numbers alone: names are on the pieces.

export function BoardPicture({ board, route }: { board: Board; route?: Route | undefined }) {
  const theme = prefersDark.value ? "dark" : "light";
  const svg = useMemo(() => drawBoard(board, { theme, route }), [board, theme, route]);

  return <div class="board-picture" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** Lies over the picture, and veils all but these jumps. */
export function Spotlight({ board, jumps }: { board: Board; jumps: readonly DrawnJump[] }) {
  const theme = prefersDark.value ? "dark" : "light";
  const svg = useMemo(() => drawSpotlight(board, jumps, theme), [board, jumps, theme]);

  return <div class="spotlight" dangerouslySetInnerHTML={{ __html: svg }} />;
}
