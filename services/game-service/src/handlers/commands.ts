import type { proto } from "@ladders/contracts";
import { type Command, type Game, hasEnded } from "@ladders/rules";
import { type Call, parseRequest, textField } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import { rememberQuickGame } from "./quick-join.js";
import { accepted, CLIENT_SEED, GAME_ID, PLAYING_ROLES } from "./requests.js";

const JOIN_GAME = GAME_ID.extend(CLIENT_SEED.shape);
const CANCEL_GAME = GAME_ID.extend({ reason: textField(500) });

export async function joinGame(parts: Parts, request: proto.JoinGameRequest, call: Call): Promise<Game> {
  const { id: playerId, name } = await call.caller(...PLAYING_ROLES);
  const { gameId, clientSeed } = parseRequest(JOIN_GAME, request);

  const game = await run(parts, gameId, { type: "join", player: { playerId, name, clientSeed } }, call);
  if (game.setup.quick && !hasEnded(game)) await rememberQuickGame(parts, playerId, gameId);
  return game;
}

export async function startGame(parts: Parts, request: proto.StartGameRequest, call: Call): Promise<Game> {
  const { id, role } = await call.caller(...PLAYING_ROLES);
  const { gameId } = parseRequest(GAME_ID, request);
  return run(parts, gameId, { type: "start", playerId: role === "operator" ? undefined : id }, call);
}

export async function leaveGame(parts: Parts, request: proto.LeaveGameRequest, call: Call): Promise<Game> {
  const { id: playerId } = await call.caller(...PLAYING_ROLES);
  const { gameId } = parseRequest(GAME_ID, request);
  return run(parts, gameId, { type: "leave", playerId }, call);
}

export async function cancelGame(parts: Parts, request: proto.CancelGameRequest, call: Call): Promise<Game> {
  const { id: operatorId } = await call.caller("operator");
  const { gameId, reason } = parseRequest(CANCEL_GAME, request);
  return run(
    parts,
    gameId,
    { type: "cancel", operatorId, reason: reason || "Cancelled by an operator" },
    call,
  );
}

async function run({ rooms }: Parts, gameId: string, command: Command, call: Call): Promise<Game> {
  return accepted(await rooms.submit(gameId, command, { callerId: call.callerId, call }));
}
