import { GAME_STATUSES, moveToProto, type proto, SEAT_STATES } from "@ladders/contracts";
import { seatOf } from "@ladders/rules";
import { type Call, parseRequest } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import { findMove, movesIn } from "../store/find-move.js";
import { accepted, GAME_ID, PLAYING_ROLES } from "./requests.js";

export async function roll(
  parts: Parts,
  request: proto.RollRequest,
  call: Call,
): Promise<proto.RollResponse> {
  const { id: playerId } = await call.caller(...PLAYING_ROLES);
  const { gameId } = parseRequest(GAME_ID, request);

  if (request.wait) call.onClose(() => parts.rooms.dropCancelled(gameId));
  const decision = await submitRoll(parts, gameId, playerId, request, call);
  const game = accepted(decision);

  // A repeated roll makes no event, and gets the move that the log has.
  const move =
    movesIn(decision.events)[0] ?? (await findMove(parts.gameLog, game, playerId, request.moveNumber));
  return {
    move: moveToProto(move),
    seatState: SEAT_STATES[seatOf(game, playerId)?.state ?? "waiting"],
    gameStatus: GAME_STATUSES[game.status],
  };
}

export function submitRoll(
  { rooms }: Parts,
  gameId: string,
  playerId: string,
  { moveNumber, wait }: proto.PlayRoll,
  call: Call,
) {
  return rooms.submit(gameId, { type: "roll", playerId, moveNumber }, { callerId: playerId, call, wait });
}
