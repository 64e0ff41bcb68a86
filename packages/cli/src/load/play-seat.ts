import { setTimeout as sleep } from "node:timers/promises";
import { type LaddersClient, playEagerly, type proto } from "@ladders/client";
import { playByCalls } from "./play-by-calls.js";
import type { Run } from "./run.js";
import { countError, countMove } from "./tally.js";

/** Joins a game and plays it to its last event, timing each roll. */
export async function playSeat(
  { options, tally, signal }: Run,
  player: LaddersClient,
  gameId: string,
  onProgress: () => void,
): Promise<proto.Game> {
  const { game } = await player.game.joinGame({ gameId }, { signal });
  if (!game) throw new Error("JoinGame answered without a game");

  // An eager player rolls at the start, and then on hearing of their own last move.
  let rolledAtMs = performance.now();

  async function think(): Promise<void> {
    await sleep(Math.random() * options.thinkMs, undefined, { signal });
    rolledAtMs = performance.now();
  }

  function onEvent({ event }: proto.GameEvent): void {
    onProgress();

    if (event?.$case === "gameStarted") {
      rolledAtMs = performance.now();
    } else if (event?.$case === "moved" && event.value.playerId === player.playerId) {
      countMove(tally, performance.now() - rolledAtMs);
      rolledAtMs = performance.now();
    } else if (event?.$case === "playerEvicted" && event.value.playerId === player.playerId) {
      countError(tally, "PLAYER_EVICTED", "a roll came after its deadline");
    }
  }

  function onConnection(isConnected: boolean): void {
    if (!isConnected) tally.lostStreams++;
  }

  const play = options.unary ? playByCalls : playEagerly;
  return play(player, game, {
    think: options.thinkMs > 0 ? think : undefined,
    onEvent,
    onConnection,
    signal,
  });
}
