import { checkBarrier, checkClocks, checkEnding, checkMoves, checkStreams } from "./game-checks.js";
import type { History } from "./history.js";
import { checkBooks, checkPayouts } from "./money-checks.js";

const GAME_CHECKS = {
  moves: checkMoves,
  barrier: checkBarrier,
  streams: checkStreams,
  ending: checkEnding,
  clocks: checkClocks,
  payouts: checkPayouts,
};

/** Every broken promise in a run, each as `check: what is wrong`. */
export function checkHistory(history: History): string[] {
  const inGames = Object.entries(GAME_CHECKS).flatMap(([name, check]) =>
    history.games.flatMap((game) =>
      [...check(game, history)].map((what) => `${name}: game ${game.id}: ${what}`),
    ),
  );
  return [
    ...inGames,
    ...[...checkBooks(history)].map((what) => `books: ${what}`),
    ...history.clientErrors.map((what) => `clients: ${what}`),
  ];
}
