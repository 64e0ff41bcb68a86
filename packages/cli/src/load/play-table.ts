import { setTimeout as sleep } from "node:timers/promises";
import { type ConnectOptions, connect, type LaddersClient, LaddersError } from "@ladders/client";
import { playGame } from "./play-game.js";
import { GameFailure, type Run } from "./run.js";
import { countError } from "./tally.js";

const MAX_FAILURES_IN_A_ROW = 3;
const PAUSE_AFTER_FAILURE_MS = 1000;

/** Seats players, each on a connection of their own, who play one game after another until the run ends. */
export async function playTable(run: Run, server: ConnectOptions): Promise<void> {
  const players: LaddersClient[] = [];

  try {
    while (players.length < run.options.players) {
      const token = await run.identities.playerToken(`Load ${players.length + 1}`, run.signal);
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
  const { options, identities, tally, signal } = run;
  const gameLimit = options.games ?? Number.POSITIVE_INFINITY;
  let failuresInARow = 0;

  for (let turn = 0; tally.games.started < gameLimit && failuresInARow < MAX_FAILURES_IN_A_ROW; turn++) {
    signal.throwIfAborted();
    tally.games.started++;

    // Guests take turns to create the game, since each has a quota.
    const player = players[turn % players.length] as LaddersClient;
    try {
      await playGame(run, player.withToken(identities.operatorToken ?? player.token), players);
      tally.games.finished++;
      failuresInARow = 0;
    } catch (error) {
      signal.throwIfAborted();
      countFailure(run, error);
      tally.games.failed++;
      failuresInARow++;
      await sleep(PAUSE_AFTER_FAILURE_MS, undefined, { signal });
    }
  }
}

function countFailure({ tally }: Run, error: unknown): void {
  if (!(error instanceof LaddersError || error instanceof GameFailure)) throw error;
  countError(tally, error.reason, error.detail);
}
