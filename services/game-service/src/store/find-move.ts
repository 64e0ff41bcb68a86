import type { Game, GameEvent, Move } from "@ladders/rules";
import type { GameLog } from "./game-log.js";

const PAGE_EVENTS = 128;

/** Only a newcomer's catch-up plays moves out of order, and that is over by this move. */
const FIRST_ORDERED_MOVE = 3;

/** Reads a move that the player has made. The log is bisected, so a retry costs little even in a long game. */
export async function findMove(
  log: GameLog,
  game: Game,
  playerId: string,
  moveNumber: number,
): Promise<Move> {
  let low = 0;
  let high = moveNumber < FIRST_ORDERED_MOVE ? 0 : game.sequence;

  while (high - low > PAGE_EVENTS) {
    const middle = Math.floor((low + high) / 2);
    const [probe] = movesIn(await log.read(game, middle, 8));
    if (probe && probe.moveNumber < moveNumber) low = middle;
    else high = middle;
  }

  for (let after = low; after < game.sequence; after += PAGE_EVENTS) {
    const moves = movesIn(await log.read(game, after, PAGE_EVENTS));
    const move = moves.find((move) => move.playerId === playerId && move.moveNumber === moveNumber);
    if (move) return move;
  }
  throw new Error(`the log of game ${game.setup.id} lacks a move that its state counts`);
}

export function movesIn(events: readonly GameEvent[]): Move[] {
  return events.flatMap(({ fact }) => (fact.type === "moved" ? [fact.move] : []));
}
