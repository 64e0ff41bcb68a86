import type { Game } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import { randomId } from "../random-id.js";
import { type Claim, readClaim, swapClaim } from "../store/claims.js";
import { type Commission, type GamePlan, planGame } from "./plan-game.js";
import { storeGame } from "./store-game.js";

const CREATION_TIME_MS = 30_000;

export interface Wanted {
  readonly key: string;
  readonly fingerprint: string;
  /** Whether the game that the key names will do. If not, a new one takes its place. */
  readonly accepts: (game: Game) => boolean;
}

/** The game that a key names, created if need be. However many calls race for the key, they get one game. */
export async function claimGame(
  parts: Parts,
  { key, fingerprint, accepts }: Wanted,
  commission: Commission,
): Promise<Game> {
  const { redis, rooms, clock } = parts;
  let plan: GamePlan | undefined;

  while (true) {
    const claim = await readClaim(redis, key);
    if (claim && claim.fingerprint !== fingerprint) {
      throw new RpcError(
        "REQUEST_ID_REUSED",
        "you have used this request_id for a different game; choose another",
      );
    }

    const game = claim && (await rooms.find(claim.gameId));
    if (game && accepts(game)) return game;

    plan ??= await planGame(parts, commission);
    if (claim && !game && isBeingCreated(parts, claim)) return storeGame(parts, claim.gameId, plan);

    const next = { gameId: randomId(), madeAt: clock.now(), fingerprint };
    if (await swapClaim(redis, key, claim, next)) return storeGame(parts, next.gameId, plan);
  }
}

/** An old claim's game may instead have expired, and its id must not be used again. */
function isBeingCreated({ clock, settings }: Parts, claim: Claim): boolean {
  return clock.now() - claim.madeAt < Math.min(CREATION_TIME_MS, ...Object.values(settings.retention));
}
