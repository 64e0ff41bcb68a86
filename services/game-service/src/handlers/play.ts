import { proto } from "@ladders/contracts";
import { type Call, RpcError, type Stream } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import type { Feed } from "../rooms/feed.js";
import { PLAYING_ROLES } from "./requests.js";
import { submitRoll } from "./roll.js";
import { openFeed } from "./watch-game.js";

/** With this many rolls unanswered, the stream isn't read any further. */
const MAX_OPEN_ROLLS = 16;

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

  const maxOpenRolls = Math.min(MAX_OPEN_ROLLS, parts.settings.limits.pendingCalls);
  let openRolls = 0;
  let lastRoll = Promise.resolve();

  async function answer(roll: proto.PlayRoll): Promise<void> {
    if (++openRolls === maxOpenRolls) stream.pause();

    try {
      const { refusal } = await submitRoll(parts, gameId, playerId, roll, call);
      if (refusal) sendRefusal(feed, roll, refusal);
    } catch (error) {
      if (error instanceof RpcError && error.reason === "RATE_LIMITED") sendRefusal(feed, roll, error);
      else feed.fail(error);
    }

    if (openRolls-- === maxOpenRolls) stream.resume();
  }

  stream.onRequest((request) => {
    if (request instanceof RpcError) feed.fail(request);
    else if (request.action?.$case === "roll") lastRoll = answer(request.action.value);
    else feed.fail(new RpcError("INVALID_REQUEST", "every message after the attach must be a roll"));
  });

  await feed.finished;
  // Rolls that were parked when the game ended are still owed their refusals.
  await lastRoll;
}

function sendRefusal(
  feed: Feed,
  { moveNumber }: proto.PlayRoll,
  { reason, message }: Pick<RpcError, "reason" | "message">,
): void {
  const refusal = { moveNumber, reason, message: `${reason}: ${message}`, metadata: {} };
  feed.send(proto.PlayResponse.encode({ events: [], refusals: [refusal] }).finish());
}
