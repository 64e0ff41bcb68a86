import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type ConnectOptions, connect, type LaddersClient, LaddersError, type proto } from "@ladders/client";
import { playSeat } from "./player.js";
import { countError, GameFailure, type Run } from "./run.js";

const MAX_FAILURES_IN_A_ROW = 3;
const PAUSE_AFTER_FAILURE_MS = 1000;

// Streams wait for a lost server without limit, and a run must end.
const STALL_LIMIT_MS = 30_000;
const LEAVE_TIMEOUT_MS = 3000;

/** One of `--concurrency`: players, each on their own connection, who play game after game until the run ends. */
export async function runWorker(run: Run, server: ConnectOptions): Promise<void> {
  const players: LaddersClient[] = [];

  try {
    while (players.length < run.options.players) {
      const token = await run.tokens.playerToken(`Load ${players.length + 1}`, run.signal);
      players.push(connect({ ...server, token }));
    }
    await playGames(run, players);
  } catch (error) {
    if (!run.signal.aborted) countFailure(run, error);
  } finally {
    for (const player of players) player.close();
  }
}

async function playGames(run: Run, players: LaddersClient[]): Promise<void> {
  const { options, tokens, stats, signal } = run;
  const gameLimit = options.games ?? Number.POSITIVE_INFINITY;
  let failuresInARow = 0;

  for (let turn = 0; stats.games.started < gameLimit && failuresInARow < MAX_FAILURES_IN_A_ROW; turn++) {
    signal.throwIfAborted();
    stats.games.started++;

    // Guests take turns to create the game, since each has a quota.
    const player = players[turn % players.length] as LaddersClient;
    try {
      await playGame(run, player.withToken(tokens.operatorToken ?? player.token), players);
      stats.games.finished++;
      failuresInARow = 0;
    } catch (error) {
      signal.throwIfAborted();
      countFailure(run, error);
      stats.games.failed++;
      failuresInARow++;
      await sleep(PAUSE_AFTER_FAILURE_MS, undefined, { signal });
    }
  }
}

function countFailure({ stats }: Run, error: unknown): void {
  if (!(error instanceof LaddersError || error instanceof GameFailure)) throw error;
  countError(stats, error.reason, error.detail);
}

/** Creates a game and plays it to its end. If it fails or is stopped, the players leave it. */
async function playGame(run: Run, host: LaddersClient, players: LaddersClient[]): Promise<void> {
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
