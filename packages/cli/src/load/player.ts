import { setTimeout as sleep } from "node:timers/promises";
import {
  followGame,
  type LaddersClient,
  LaddersError,
  type PlayOptions,
  playEagerly,
  proto,
} from "@ladders/client";
import { isEndOfPlay } from "@ladders/contracts";
import { countError, countMove, type Run } from "./run.js";

const { SEAT_STATE_TO_ROLL, SEAT_STATE_WAITING } = proto.SeatState;

/** Joins a game and plays it to its last event, timing each roll. */
export async function playSeat(
  { options, stats, signal }: Run,
  player: LaddersClient,
  gameId: string,
  onProgress: () => void,
): Promise<proto.Game> {
  const { game } = await player.game.joinGame({ gameId }, { signal });
  if (!game) throw new Error("JoinGame answered without a game");

  // An eager player rolls at the start, and then on receiving their own last move.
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
      countMove(stats, performance.now() - rolledAtMs);
      rolledAtMs = performance.now();
    } else if (event?.$case === "playerEvicted" && event.value.playerId === player.playerId) {
      countError(stats, "PLAYER_EVICTED", "a roll came after its deadline");
    }
  }

  function onConnection(isConnected: boolean): void {
    if (!isConnected) stats.lostStreams++;
  }

  const play = options.unary ? playByCalls : playEagerly;
  return play(player, game, {
    think: options.thinkMs > 0 ? think : undefined,
    onEvent,
    onConnection,
    signal,
  });
}

/** Like `playEagerly`, but with a Roll call for each move, beside a WatchGame stream. */
function playByCalls(client: LaddersClient, from: proto.Game, options: PlayOptions): Promise<proto.Game> {
  const { think, onEvent, signal } = options;
  const rollingStates: proto.SeatState[] = think
    ? [SEAT_STATE_TO_ROLL]
    : [SEAT_STATE_TO_ROLL, SEAT_STATE_WAITING];

  async function roll(game: proto.Game, moveNumber: number): Promise<void> {
    try {
      await think?.(game);
      await client.game.roll({ gameId: game.id, moveNumber, wait: true }, { signal });
    } catch (error) {
      if (!(error instanceof LaddersError && isEndOfPlay(error.reason))) throw error;
    }
  }

  async function follow(fail: (cause: unknown) => void): Promise<proto.Game> {
    let latest = from;
    let sentMove = 0;

    for await (const { game, event } of followGame(client, from, options)) {
      latest = game;
      if (event) onEvent?.(event, game);
      if (game.status !== proto.GameStatus.GAME_STATUS_RUNNING) continue;

      const seat = game.seats.find(({ playerId }) => playerId === client.playerId);
      if (seat && sentMove <= seat.moves && rollingStates.includes(seat.state)) {
        sentMove = seat.moves + 1;
        roll(game, sentMove).catch(fail);
      }
    }
    return latest;
  }

  return new Promise((resolve, reject) => follow(reject).then(resolve, reject));
}
