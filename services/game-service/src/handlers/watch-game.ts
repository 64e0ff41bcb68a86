import type { proto } from "@ladders/contracts";
import { isClosed } from "@ladders/rules";
import { type Call, networkOf, parseRequest, ROLES, RpcError, type Stream } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import { Feed } from "../rooms/feed.js";
import { Update } from "../rooms/watcher.js";
import { GAME_ID } from "./requests.js";

export async function watchGame(
  parts: Parts,
  request: proto.WatchGameRequest,
  stream: Stream<unknown>,
  call: Call,
): Promise<void> {
  // Watching needs no token, but with one the stream counts against its owner and not against their whole network.
  await call.caller(...ROLES).catch(() => {});

  const feed = await openFeed(parts, request, stream, call);
  await feed.finished;
}

/** Starts sending a game's events down a stream, until the last of them or the end of the call. */
export async function openFeed(
  parts: Parts,
  request: proto.WatchGameRequest,
  stream: Stream<unknown>,
  call: Call,
): Promise<Feed> {
  const { rooms, quotas, gameLog, settings } = parts;
  const { gameId } = parseRequest(GAME_ID, request);
  const { afterSequence } = request;

  const holder =
    call.callerId === undefined ? `network ${networkOf(call.address)}` : `player ${call.callerId}`;
  stream.onGone(quotas.admitStream(holder));

  const game = await rooms.read(gameId);
  if (afterSequence > game.sequence) {
    throw new RpcError(
      "INVALID_REQUEST",
      `after_sequence must be at most ${game.sequence}, the game's last event`,
    );
  }

  stream.open();
  const feed = new Feed({
    stream,
    gameLog,
    game,
    afterSequence,
    maxBacklogBytes: settings.limits.backlogBytes,
  });
  call.onClose(() => feed.close());

  if (!isClosed(game)) call.onClose(rooms.watch(gameId, feed));
  feed.advance(new Update(game, []));
  return feed;
}
