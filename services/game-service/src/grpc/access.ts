import type { proto } from "@ladders/contracts";
import {
  type AccessTable,
  ANYBODY,
  FINANCE,
  GUESTS,
  OPERATORS,
  ownerOf,
  PLAYERS,
  readers,
  SUPPORT,
  WITHOUT_CUSTOMERS,
} from "@ladders/service-kit";

export function gameAccess(anonymousReads: boolean): AccessTable<proto.GameServiceDefinition> {
  const READERS = readers(anonymousReads, WITHOUT_CUSTOMERS);

  return {
    createPlayer: ANYBODY,
    refreshToken: GUESTS,
    getPlayer: PLAYERS,
    getServerInfo: ANYBODY,
    erasePlayer: OPERATORS,
    createGame: ({ campaignId }) => (campaignId === "" ? PLAYERS : OPERATORS),
    joinGame: PLAYERS,
    quickJoin: PLAYERS,
    rematch: PLAYERS,
    addBot: PLAYERS,
    startGame: PLAYERS,
    roll: PLAYERS,
    play({ action }, call) {
      const token = action?.$case === "attach" ? action.value.token : "";
      // A WebSocket can't call WatchGame, so spectators may use Play there without a token.
      return call.isOnSocket && !token && !call.hasToken ? READERS : { ...PLAYERS, token };
    },
    leaveGame: PLAYERS,
    cancelGame: SUPPORT,
    settleAgain: OPERATORS,
    resolveSettlement: OPERATORS,
    surveyGames: { roles: ["service", "operator"] },
    getGame: READERS,
    watchGame: READERS,
    listGames(request) {
      if (request.unpaid) return FINANCE;
      if (request.playerId !== "") return ownerOf(request.playerId, "support");
      return request.unlisted || request.campaignId !== "" ? OPERATORS : READERS;
    },
  };
}
