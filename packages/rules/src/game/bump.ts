import type { Move } from "../board/move.js";
import type { Bump } from "./event.js";
import { activeSeats, type Game } from "./game.js";

/** The pieces that a move sends back: those on which a throw ends, but for the start and the final cell. */
export function bumpsOf(game: Game, move: Move): Bump[] {
  const { board, tableRules } = game.setup;
  if (!tableRules?.bump) return [];

  const exposed = activeSeats(game).filter(
    ({ playerId, cell }) => playerId !== move.playerId && cell !== board.startCell && cell !== board.size,
  );
  const bumps = exposed.flatMap(({ playerId, cell }) => {
    const throwIndex = move.throws.findIndex(({ toCell }) => toCell === cell);
    return throwIndex < 0 ? [] : [{ playerId, throwIndex, fromCell: cell, toCell: board.startCell }];
  });
  return bumps.sort((a, b) => a.throwIndex - b.throwIndex);
}
