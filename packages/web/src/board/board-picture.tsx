import { type DrawnJump, drawBoard, drawSpotlight, type Route } from "@ladders/drawing";
import type { Board } from "@ladders/rules";
import { useMemo } from "preact/hooks";
import { currentLocale, t } from "../language/translate.js";
import { prefersDark } from "../media-queries.js";

// These are the page's only markup from strings. They are drawn from numbers and the catalogue alone: names are on the pieces.

export function BoardPicture({ board, route }: { board: Board; route?: Route | undefined }) {
  const theme = prefersDark.value ? "dark" : "light";
  const locale = currentLocale();
  const svg = useMemo(
    () => drawBoard(board, { theme, route, words: wordsFor(board) }),
    [board, theme, route, locale],
  );

  return <div class="board-picture" dangerouslySetInnerHTML={{ __html: svg }} />;
}

function wordsFor({ size, snakes, ladders }: Board) {
  const listed = (jumps: readonly { from: number; to: number }[]) =>
    jumps.map((jump) => t("board.fromTo", jump)).join(", ") || t("board.none");

  return {
    start: t("board.start"),
    description: t("board.description", {
      size,
      snakes: listed(snakes.map(({ head, tail }) => ({ from: head, to: tail }))),
      ladders: listed(ladders.map(({ bottom, top }) => ({ from: bottom, to: top }))),
    }),
  };
}

/** Lies over the picture, and veils all but these jumps. */
export function Spotlight({ board, jumps }: { board: Board; jumps: readonly DrawnJump[] }) {
  const theme = prefersDark.value ? "dark" : "light";
  const svg = useMemo(() => drawSpotlight(board, jumps, theme), [board, jumps, theme]);

  return <div class="spotlight" dangerouslySetInnerHTML={{ __html: svg }} />;
}
