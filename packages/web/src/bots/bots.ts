// Bots are ordinary guests whose keys this browser keeps, and reuses from game to game.
import type { proto } from "@ladders/client/web";
import { isKeyRefused, Trouble } from "../calls/explain.js";
import { type Player, playerOf, signUpGuest } from "../identity/player.js";
import { linesOf, savedText } from "../saved-text.js";

const NAMES = ["Rattle (bot)", "Rung (bot)", "Slinky (bot)", "Pip (bot)", "Boa (bot)"];
const NO_GUESTS = new Trouble("Bots play as guests, and this server takes none.");

const botKeys = savedText("ladders.bot-tokens");

export function botsIn(game: proto.Game): Player[] {
  return ownBots().filter((bot) => isSeated(bot, game));
}

/** Seats one more bot, and returns the game with it. */
export async function addBot(game: proto.Game): Promise<proto.Game> {
  const join = async (bot: Player) => (await bot.client.game.joinGame({ gameId: game.id })).game ?? game;

  const idle = ownBots().find((bot) => !isSeated(bot, game));
  if (!idle) return join(await recruit());

  try {
    return await join(idle);
  } catch (error) {
    if (!isKeyRefused(error)) throw error;
    save(ownBots().filter(({ id }) => id !== idle.id));
    return addBot(game);
  }
}

/** Signs up bots until there are this many, so that a server that refuses does so before a game is made. */
export async function recruitUpTo(count: number): Promise<void> {
  while (ownBots().length < count) await recruit();
}

async function recruit(): Promise<Player> {
  const name = NAMES.find((each) => ownBots().every((bot) => bot.name !== each)) ?? "Bot";
  const bot = await signUpGuest(name, NO_GUESTS);
  save([...ownBots(), bot]);
  return bot;
}

function ownBots(): Player[] {
  return linesOf(botKeys.get()).flatMap((key) => playerOf(key) ?? []);
}

function save(bots: readonly Player[]): void {
  botKeys.set(bots.map(({ key }) => key).join("\n"));
}

function isSeated(bot: Player, { seats }: proto.Game): boolean {
  return seats.some(({ playerId }) => playerId === bot.id);
}
