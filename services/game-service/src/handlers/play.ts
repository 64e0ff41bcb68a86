import { proto } from "@ladders/contracts";
import { type Call, RpcError, type Stream } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import type { Feed } from "../rooms/feed.js";
import { PLAYING_ROLES } from "./requests.js";
import { submitRoll } from "./roll.js";
import { openFeed } from "./watch-game.js";

/** Beyond this, the stream isn't read until its rolls have been dealt with. */
const MAX_QUEUED_ROLLS = 16;

export async function play(
  parts: Parts,
  { action }: proto.PlayRequest,
  stream: Stream<proto.PlayRequest>,
  call: Call,
): Promise<void> {
  const { id: playerId } = await call.caller(...PLAYING_ROLES);
  if (action?.$case !== "attach")
    throw new RpcError("INVALID_REQUEST", "the first message must be an attach");

  const { gameId } = action.value;
  const feed = await openFeed(parts, action.value, stream, call);
  call.onClose(() => parts.rooms.dropCancelled(gameId));

  async function answer(roll: proto.PlayRoll): Promise<void> {
    try {
      const { refusal } = await submitRoll(parts, gameId, playerId, roll, call);
      if (refusal) sendRefusal(feed, roll, refusal);
    } catch (error) {
      const concernsThisRoll =
        error instanceof RpcError && (error.reason === "INVALID_REQUEST" || error.reason === "RATE_LIMITED");
      if (concernsThisRoll) sendRefusal(feed, roll, error);
      else feed.fail(error);
    }
  }

  let lastRoll = Promise.resolve();
  let queuedRolls = 0;

  stream.onRequest((request) => {
    if (request instanceof RpcError) return feed.fail(request);
    if (request.action?.$case !== "roll")
      return feed.fail(new RpcError("INVALID_REQUEST", "every message after the attach must be a roll"));

    const roll = request.action.value;
    if (++queuedRolls === MAX_QUEUED_ROLLS) stream.pause();
    lastRoll = lastRoll.then(async () => {
      await answer(roll);
      if (queuedRolls-- === MAX_QUEUED_ROLLS) stream.resume();
    });
  });

  await feed.finished;
  // A roll that was parked when the game ended is still owed its refusal.
  await lastRoll;
}

function sendRefusal(
  feed: Feed,
  { moveNumber }: proto.PlayRoll,
  { reason, message }: Pick<RpcError, "reason" | "message">,
): void {
  const refusal = { moveNumber, reason, message: `${reason}: ${message}` };
  feed.send(proto.PlayResponse.encode({ events: [], refusals: [refusal] }).finish());
}
