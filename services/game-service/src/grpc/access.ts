import type { proto } from "@ladders/contracts";
import { type AccessTable, ANYBODY, GUESTS, OPERATORS, ownerOf, PLAYERS } from "@ladders/service-kit";

export const GAME_ACCESS: AccessTable<proto.GameServiceDefinition> = {
  createPlayer: ANYBODY,
  refreshToken: GUESTS,
  getPlayer: PLAYERS,
  getServerInfo: ANYBODY,
  erasePlayer: OPERATORS,
  createGame: ({ campaignId }) => (campaignId === "" ? PLAYERS : OPERATORS),
  joinGame: PLAYERS,
  quickJoin: PLAYERS,
  startGame: PLAYERS,
  roll: PLAYERS,
  play: PLAYERS,
  leaveGame: PLAYERS,
  cancelGame: OPERATORS,
  resolveSettlement: OPERATORS,
  getGame: ANYBODY,
  watchGame: ANYBODY,
  listGames(request) {
    if (request.unpaid) return OPERATORS;
    if (request.playerId !== "") return ownerOf(request);
    return request.unlisted || request.campaignId !== "" ? OPERATORS : ANYBODY;
  },
};
