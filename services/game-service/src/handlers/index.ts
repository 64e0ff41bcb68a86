import { gameToProto, type proto } from "@ladders/contracts";
import type { Game } from "@ladders/rules";
import { type Handlers, parseRequest } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import { cancelGame, joinGame, leaveGame, startGame } from "./commands.js";
import { createGame } from "./create-game.js";
import { createPlayer, refreshToken } from "./guests.js";
import { listGamesHandler } from "./list-games.js";
import { play } from "./play.js";
import { quickJoinHandler } from "./quick-join.js";
import { GAME_ID } from "./requests.js";
import { roll } from "./roll.js";
import { watchGame } from "./watch-game.js";

export function gameHandlers(parts: Parts): Handlers<proto.GameServiceDefinition> {
  const show = (game: Game) => ({ game: gameToProto(game, Math.max(parts.clock.now(), game.updatedAt)) });
  const quickJoin = quickJoinHandler(parts);

  return {
    createPlayer: (request, call) => createPlayer(parts, request, call),
    refreshToken: (_request, call) => refreshToken(parts, call),
    createGame: (request, call) => createGame(parts, request, call).then(show),
    joinGame: (request, call) => joinGame(parts, request, call).then(show),
    quickJoin: (request, call) => quickJoin(request, call).then(show),
    startGame: (request, call) => startGame(parts, request, call).then(show),
    roll: (request, call) => roll(parts, request, call),
    leaveGame: (request, call) => leaveGame(parts, request, call).then(show),
    cancelGame: (request, call) => cancelGame(parts, request, call).then(show),
    getGame: (request) => parts.rooms.read(parseRequest(GAME_ID, request).gameId).then(show),
    listGames: listGamesHandler(parts),
    watchGame: (request, stream, call) => watchGame(parts, request, stream, call),
    play: (request, stream, call) => play(parts, request, stream, call),
  };
}
