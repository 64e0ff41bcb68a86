import { setMaxListeners } from "node:events";
import type { LaddersClient, proto } from "@ladders/client";
import { playSeat } from "./play-seat.js";
import { GameFailure, type Run } from "./run.js";

// Streams wait for a lost server without limit, and a run must end.
const STALL_LIMIT_MS = 30_000;
const LEAVE_TIMEOUT_MS = 3000;

/** Creates a game and plays it to its end. If it fails or is stopped, the players leave it. */
export async function playGame(run: Run, host: LaddersClient, players: LaddersClient[]): Promise<void> {
  const { game: lobby } = await host.game.createGame(
    { autoStartPlayers: players.length, unlisted: true, payPrizes: run.options.payPrizes ?? false },
    { signal: run.signal },
  );
  if (!lobby) throw new Error("CreateGame answered without a game");

  try {
    const endings = await playSeats(run, players, lobby.id);
    endings.forEach(checkEnding);
  } catch (error) {
    const leaving = players.map(({ game }) =>
      game.leaveGame({ gameId: lobby.id }, { retry: false, timeoutMs: LEAVE_TIMEOUT_MS }),
    );
    await Promise.allSettled(leaving);
    throw error;
  }
}

/** The first seat to fail stops the others. */
async function playSeats(run: Run, players: LaddersClient[], gameId: string): Promise<proto.Game[]> {
  run.signal.throwIfAborted();

  const controller = new AbortController();
  const { signal } = controller;
  const stop = () => controller.abort();
  setMaxListeners(0, signal);
  run.signal.addEventListener("abort", stop);

  const watchdog = setTimeout(() => {
    controller.abort(new GameFailure("GAME_STALLED", `a game was silent for ${STALL_LIMIT_MS / 1000} s`));
  }, STALL_LIMIT_MS + run.options.thinkMs);

  try {
    return await Promise.all(
      players.map((player) => playSeat({ ...run, signal }, player, gameId, () => watchdog.refresh())),
    );
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(watchdog);
    run.signal.removeEventListener("abort", stop);
    stop();
  }
}

function checkEnding({ winnerIds, abandonReason, settlementFailure }: proto.Game): void {
  if (winnerIds.length === 0) throw new GameFailure("GAME_ABANDONED", abandonReason);
  if (settlementFailure) throw new GameFailure("SETTLEMENT_FAILED", settlementFailure);
}
