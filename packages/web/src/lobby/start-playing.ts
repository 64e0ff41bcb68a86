// Each of these seats a player, and opens the game.

import type { proto } from "@ladders/client/web";
import type { Player } from "../player/player.js";
import { stillHere } from "../player/player.js";
import { gameLink } from "../routes.js";
import { takeQuickSeat, takeSeat } from "./seat.js";

const BOT_COUNT = 2;

type GameOptions = Partial<proto.CreateGameRequest>;

export async function playQuickGame(player: Player, campaignId = ""): Promise<void> {
  open(player, await takeQuickSeat(player, campaignId));
}

export async function hostGame(player: Player, options: GameOptions): Promise<void> {
  open(player, await createAndJoin(player, options));
}

export async function playAgainstBots(player: Player): Promise<void> {
  const { game } = player.client;
  const { id: gameId } = await createAndJoin(player, { unlisted: true });

  for (let bots = 0; bots < BOT_COUNT; bots++) await game.addBot({ gameId });
  open(player, (await game.startGame({ gameId })).game);
}

export async function playAgain(player: Player, gameId: string): Promise<void> {
  open(player, (await player.client.game.rematch({ gameId })).game);
}

async function createAndJoin(player: Player, options: GameOptions): Promise<proto.Game> {
  const { game } = await player.client.game.createGame(options);
  return takeSeat(player, game?.id ?? "");
}

function open(player: Player, game: proto.Game | undefined): void {
  if (game && stillHere(player)) location.hash = gameLink(game.id);
}
