import type { Game } from "./generated/ladders/game/v1/game.js";

/**
 * Whether the server has kept a player's id from this reader, since it holds an e-mail address. Only an old game can
 * have such a player. Their dice follow from the real id, so nobody can check them without it.
 */
export function hasHiddenId({ seats }: Game): boolean {
  return seats.some(({ playerId }) => /^hidden-\d+$/.test(playerId));
}
