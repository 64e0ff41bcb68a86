// Each of these seats this browser's player, and opens the game.
import type { proto } from "@ladders/client/web";
import { ensurePlayer } from "../player/player.js";
import { gameLink } from "../routes.js";
import { takeQuickSeat, takeSeat } from "./seat.js";

const BOT_COUNT = 2;

type GameOptions = Partial<proto.CreateGameRequest>;

export async function playQuickGame(campaignId = ""): Promise<void> {
  open(await takeQuickSeat(campaignId));
}

export async function hostGame(options: GameOptions): Promise<void> {
  open(await createAndJoin(options));
}

export async function playAgainstBots(): Promise<void> {
  const { client } = await ensurePlayer();
  const { id: gameId } = await createAndJoin({ unlisted: true });

  for (let bots = 0; bots < BOT_COUNT; bots++) await client.game.addBot({ gameId });
  open((await client.game.startGame({ gameId })).game);
}

export async function playAgain(gameId: string): Promise<void> {
  const { client } = await ensurePlayer();
  open((await client.game.rematch({ gameId })).game);
}

async function createAndJoin(options: GameOptions): Promise<proto.Game> {
  const { client } = await ensurePlayer();
  const { game } = await client.game.createGame(options);
  return takeSeat(game?.id ?? "");
}

function open(game: proto.Game | undefined): void {
  if (game) location.hash = gameLink(game.id);
}
