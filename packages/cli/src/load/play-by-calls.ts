import { followGame, type LaddersClient, LaddersError, type PlayOptions, proto } from "@ladders/client";
import { isEndOfPlay } from "@ladders/contracts";

const { SEAT_STATE_TO_ROLL, SEAT_STATE_WAITING } = proto.SeatState;

/** Like `playEagerly`, but with a Roll call for each move, beside a WatchGame stream. */
export function playByCalls(
  client: LaddersClient,
  from: proto.Game,
  options: PlayOptions,
): Promise<proto.Game> {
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
