import type { Decision, Game } from "@ladders/rules";
import { idField, RpcError, textField } from "@ladders/service-kit";
import { z } from "zod";

export const PLAYING_ROLES = ["player", "operator"] as const;

export const GAME_ID = z.object({ gameId: idField });

export const CLIENT_SEED = z.object({ clientSeed: textField(128) });

/** The game after a command, unless the rules refused it. */
export function accepted({ game, refusal }: Decision): Game {
  if (refusal) throw new RpcError(refusal.reason, refusal.message);
  return game;
}
