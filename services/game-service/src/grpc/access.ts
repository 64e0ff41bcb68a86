import type { proto } from "@ladders/contracts";
import { type AccessTable, ANYBODY, GUESTS, OPERATORS, ownerOf, PLAYERS } from "@ladders/service-kit";

export const GAME_ACCESS: AccessTable<proto.GameServiceDefinition> = {
  createPlayer: ANYBODY,
  refreshToken: GUESTS,
  createGame: PLAYERS,
  joinGame: PLAYERS,
  quickJoin: PLAYERS,
  startGame: PLAYERS,
  roll: PLAYERS,
  play: PLAYERS,
  leaveGame: PLAYERS,
  cancelGame: OPERATORS,
  getGame: ANYBODY,
  watchGame: ANYBODY,
  listGames(request) {
    if (request.unpaid) return OPERATORS;
    return request.playerId === "" ? ANYBODY : ownerOf(request);
  },
};
