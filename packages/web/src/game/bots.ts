// Bots are ordinary guests whose tokens this browser keeps, and reuses from game to game.
import type { proto } from "@ladders/client/web";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../media-queries.js";
import { type Player, playerOf, signUpGuest } from "../player/player.js";
import { savedList } from "../saved-text.js";
import { isTokenRefused, UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { isToRoll, seatOf } from "./state.js";

const NAMES = ["Rattle (bot)", "Rung (bot)", "Slinky (bot)", "Pip (bot)", "Boa (bot)"];
const NO_GUESTS = new UserError("Bots play as guests, and this server takes none.");

// Long enough for a person to follow whose piece is moving.
const THINK_MS = 650;

const botTokens = savedList("ladders.bot-tokens");

export function botsIn(game: proto.Game): Player[] {
  return ownBots().filter((bot) => seatOf(game, bot.id));
}

/** Bots are guests, are never invited, and must not win a campaign's money. */
export function takesBots(game: proto.Game): boolean {
  return serverInfo.value.guests && game.campaignId === "" && game.invitedPlayerIds.length === 0;
}

/** Seats one more bot, and returns the game with it. */
export async function addBot(game: proto.Game): Promise<proto.Game> {
  const join = async (bot: Player) => (await bot.client.game.joinGame({ gameId: game.id })).game ?? game;

  const idle = ownBots().find((bot) => !seatOf(game, bot.id));
  if (!idle) return join(await signUpBot());

  try {
    return await join(idle);
  } catch (error) {
    if (!isTokenRefused(error)) throw error;
    save(ownBots().filter(({ id }) => id !== idle.id));
    return addBot(game);
  }
}

/** Signs up bots until there are this many, so that a server that refuses does so before a game is made. */
export async function signUpBots(count: number): Promise<void> {
  while (ownBots().length < count) await signUpBot();
}

async function signUpBot(): Promise<Player> {
  const name = NAMES.find((each) => ownBots().every((bot) => bot.name !== each)) ?? "Bot";
  const bot = await signUpGuest(name, NO_GUESTS);
  save([...ownBots(), bot]);
  return bot;
}

function ownBots(): Player[] {
  return botTokens.value.flatMap((token) => playerOf(token) ?? []);
}

function save(bots: readonly Player[]): void {
  botTokens.value = bots.map(({ token }) => token);
}

/**
 * Rolls for this browser's bots when the events say that they may. They never wait on the server, so they hold no
 * connection, and rolls carry their move number, so two tabs that roll for one bot make one move.
 */
export function useBots(game: proto.Game, isConnected: boolean): void {
  const movesUnderWay = useRef(new Set<string>()).current;

  // Not `useEffect`, which waits for a paint that a hidden tab never gets.
  useLayoutEffect(() => {
    for (const [index, bot] of botsIn(game).entries()) {
      const seat = seatOf(game, bot.id);
      if (!seat || !isToRoll(seat)) continue;

      const moveNumber = seat.moves + 1;
      const move = `${bot.id}:${moveNumber}`;
      if (movesUnderWay.has(move)) continue;
      movesUnderWay.add(move);

      // After a refusal, such as a freeze that began meanwhile, the next event brings another try.
      const roll = () =>
        bot.client.game
          .roll({ gameId: game.id, moveNumber }, { timeoutMs: 120_000 })
          .catch(() => movesUnderWay.delete(move));
      setTimeout(roll, prefersReducedMotion.value ? 0 : THINK_MS * (1 + index / 2));
    }
  }, [game, isConnected]);
}
