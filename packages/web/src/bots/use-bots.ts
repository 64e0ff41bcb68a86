import type { proto } from "@ladders/client/web";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../board/prefers-stillness.js";
import { isToRoll } from "../game/seats.js";
import { botsIn } from "./bots.js";

// Long enough for a person to follow whose piece is moving.
const THINK_MS = 650;

/**
 * Rolls for this browser's bots when the events say that they may. They never wait on the server, so they hold no
 * connection, and rolls carry their move number, so two tabs that roll for one bot make one move.
 */
export function useBots(game: proto.Game, isConnected: boolean): void {
  const movesUnderWay = useRef(new Set<string>()).current;

  // Not `useEffect`, which waits for a paint that a hidden tab never gets.
  useLayoutEffect(() => {
    for (const [index, bot] of botsIn(game).entries()) {
      const seat = game.seats.find(({ playerId }) => playerId === bot.id);
      if (!seat || !isToRoll(seat)) continue;

      const moveNumber = seat.moves + 1;
      const move = `${bot.id}:${moveNumber}`;
      if (movesUnderWay.has(move)) continue;
      movesUnderWay.add(move);

      // After a refusal, such as a freeze that began meanwhile, the next event brings another try.
      const roll = () =>
        bot.client.game
          .roll({ gameId: game.id, moveNumber }, { timeoutMs: 120_000 })
          .catch(() => movesUnderWay.delete(move));
      setTimeout(roll, prefersStillness() ? 0 : THINK_MS * (1 + index / 2));
    }
  }, [game, isConnected]);
}
