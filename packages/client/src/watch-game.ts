import { proto } from "@ladders/contracts";
import { applyEvent } from "./apply-event.js";
import type { LaddersClient } from "./ladders-client.js";
import { resumeStream, type StreamOptions } from "./resume-stream.js";

export interface WatchOptions extends StreamOptions {
  /** The last sequence already seen. Default 0: from the first event. */
  readonly afterSequence?: number | undefined;
}

/** Yields a game's events to the last, with no gap or repeat, across lost connections and restarts. */
export async function* watchGame(
  client: LaddersClient,
  gameId: string,
  options: WatchOptions = {},
): AsyncGenerator<proto.GameEvent, void> {
  const batches = resumeStream(
    (afterSequence, callOptions) => client.game.watchGame({ gameId, afterSequence }, callOptions),
    options.afterSequence ?? 0,
    options,
  );
  for await (const { events } of batches) yield* events;
}

export interface GameUpdate {
  readonly game: proto.Game;
  /** What has just happened; undefined in the first update. */
  readonly event: proto.GameEvent | undefined;
}

/** Yields a game as it is now (or as given), and then after each event to the last. */
export async function* followGame(
  client: LaddersClient,
  from: string | proto.Game,
  options: StreamOptions = {},
): AsyncGenerator<GameUpdate, void> {
  let game = await resolveGame(client, from, options);
  yield { game, event: undefined };

  for await (const event of watchGame(client, game.id, { ...options, afterSequence: game.sequence })) {
    game = applyEvent(game, event);
    yield { game, event };
  }
}

/** The game itself, or the server's game with that id. */
export async function resolveGame(
  client: LaddersClient,
  from: string | proto.Game,
  { signal }: StreamOptions,
): Promise<proto.Game> {
  if (typeof from !== "string") return from;

  const { game } = await client.game.getGame({ gameId: from }, { signal });
  return game ?? proto.Game.create({ id: from });
}
