import type { Game } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import type { GamePlan, Games } from "../games/games.js";
import { keys } from "../keys.js";
import { randomId } from "../random-id.js";
import type { Retention } from "../settings.js";
import type { Claims } from "./claims.js";
import type { GameRequest, Planner, Requester } from "./planner.js";

const LONGEST_CREATION_MS = 30_000;

/** A key under which racing calls and retries find one game. */
interface GameKey {
  readonly key: string;
  /** Tells a retry from another request under the same key. */
  readonly fingerprint?: string;
  /** Whether the game that the key names will do. If not, a new one takes its place. Default: any will. */
  readonly accepts?: (game: Game) => boolean;
}

/** Turns requests into stored games. */
export class Creator {
  readonly #games: Games;
  readonly #planner: Planner;
  readonly #claims: Claims;
  /** An older claim's game may have expired, and its id must not be used again. */
  readonly #youngClaimMs: number;

  constructor(games: Games, planner: Planner, claims: Claims, retention: Retention) {
    this.#games = games;
    this.#planner = planner;
    this.#claims = claims;
    this.#youngClaimMs = Math.min(LONGEST_CREATION_MS, ...Object.values(retention));
  }

  async create(request: GameRequest, requester: Requester): Promise<Game> {
    return this.#games.create(randomId(), await this.#planner.plan(request, requester));
  }

  /** A retry under the same id gets the same game. */
  createOnce(id: string, fingerprint: string, request: GameRequest, requester: Requester): Promise<Game> {
    return this.findOrCreate({ key: keys.request(requester.caller.id, id), fingerprint }, request, requester);
  }

  /** The game that a key names, created if need be. However many calls race for the key, they get one game. */
  async findOrCreate(
    { key, fingerprint = "", accepts = () => true }: GameKey,
    request: GameRequest,
    requester: Requester,
  ): Promise<Game> {
    let plan: GamePlan | undefined;

    while (true) {
      const claim = await this.#claims.read(key);
      if (claim && claim.fingerprint !== fingerprint) {
        throw new RpcError(
          "REQUEST_ID_REUSED",
          "you have used this request_id for a different game; choose another",
        );
      }

      const game = claim && (await this.#games.find(claim.gameId));
      if (game && accepts(game)) return game;

      plan ??= await this.#planner.plan(request, requester);
      const isBeingCreated = claim && !game && this.#claims.ageMs(claim) < this.#youngClaimMs;
      if (isBeingCreated) return this.#games.create(claim.gameId, plan);

      const gameId = randomId();
      if (await this.#claims.swap(key, claim, gameId, fingerprint)) return this.#games.create(gameId, plan);
    }
  }
}
