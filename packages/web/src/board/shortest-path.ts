import type { proto } from "@ladders/client/web";
import { boardFromProto, rulesFromProto } from "@ladders/contracts";
import type { Route } from "@ladders/drawing";
import { solveBoard } from "@ladders/rules";
import { t } from "../language/translate.js";

const ROLLS_LISTED = 20;

/** The shortest way home from a cell. */
export function shortestPathFrom(game: proto.Game, cell: number): Route {
  const board = boardFromProto(game.board);
  if (cell === board.size) return { path: [], rules: rulesFromProto(game.rules) };

  // The cell is solved as the start, but a piece that has left the real one needs no entry roll.
  const rules = { ...rulesFromProto(game.rules), ...(cell !== board.startCell && { entryRolls: [] }) };
  return { path: solveBoard({ ...board, startCell: cell }, rules).path, rules };
}

/** "3 moves from the start: 4, 6, 2" */
export function describePath({ path }: Route, origin: "start" | "mine" | "other", cell = 0): string {
  const rolls = path.map(({ roll, dice }) => (dice?.length ? dice.join("-") : roll)).join(", ");
  return t("board.path", { moves: path.length, origin, cell, rolls, isListed: path.length <= ROLLS_LISTED });
}
