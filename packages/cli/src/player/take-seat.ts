import type { LaddersClient, proto } from "@ladders/client";
import { isPlaying } from "../live/game-state.js";
import { LARGEST_PAGE } from "../remote/read-pages.js";
import type { JoinOptions } from "./join.js";

/** Seats the player in the given game, a new one, the one they are still playing, or else a quick one. */
export async function takeSeat(
  client: LaddersClient,
  givenId: string | undefined,
  options: JoinOptions,
): Promise<proto.Game> {
  const gameId = givenId ?? (options.new ? await createGame(client, options) : await findLiveGame(client));

  const { game } = await (gameId === undefined
    ? client.game.quickJoin({})
    : client.game.joinGame({ gameId }));
  if (!game) throw new Error("the server seated you, but didn't say where");
  return game;
}

async function createGame(client: LaddersClient, { players, auto, unlisted }: JoinOptions) {
  // With --auto nobody is there to press Enter.
  const { game } = await client.game.createGame({ autoStartPlayers: players ?? (auto ? 2 : 0), unlisted });
  return game?.id;
}

async function findLiveGame(client: LaddersClient): Promise<string | undefined> {
  const { playerId } = client;
  const { games } = await client.game.listGames({ playerId, pageSize: LARGEST_PAGE });
  return games.find((game) => isPlaying(game, playerId))?.id;
}
