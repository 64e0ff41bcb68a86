import { randomBytes } from "node:crypto";
import { createGame, DICE_SEED_BYTES, diceCommitment, type Game } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import type { GamePlan } from "./plan-game.js";

/** Creates the planned game. If a racing call has created one with this id, returns that. */
export async function storeGame(
  { clock, bookkeeper, gameLog, rooms }: Parts,
  id: string,
  plan: GamePlan,
): Promise<Game> {
  const seed = randomBytes(DICE_SEED_BYTES).toString("hex");
  const { now } = clock.recentReading() ?? (await clock.beat());
  const creation = createGame({ ...plan.setup, id, diceCommitment: diceCommitment(seed) }, now);

  await bookkeeper.beforeCommit(undefined, creation.game);
  const stored = await gameLog.create(creation, { seed, scripts: plan.diceScripts });
  if (stored) {
    bookkeeper.afterCommit(undefined, stored.game);
    rooms.remember(stored);
    return stored.game;
  }

  const existing = await rooms.find(id);
  if (!existing) throw new RpcError("UNAVAILABLE", "Redis was too slow to store the game; retry");
  return existing;
}
