import type { Game } from "@ladders/rules";
import { CallQueues, overloaded, RpcError } from "@ladders/service-kit";
import { type Draft, draftGame, type GamePlan, type Games, type Sender } from "../games/games.js";
import { keys } from "../keys.js";
import { randomId } from "../random-id.js";
import type { Retention } from "../settings.js";
import type { Capacity } from "./capacity.js";
import type { Claim, Claims } from "./claims.js";
import type { GameRequest, Planner, Requester } from "./planner.js";

const LONGEST_CREATION_MS = 30_000;

// This error is reused, because refusing a call has to be cheap.
const TOO_MANY_CREATIONS = overloaded("this replica has more games to create than it can");

/** A key under which racing calls and retries find one game. */
interface GameKey {
  readonly key: string;
  /** A hash of the request, which shows whether a later one under the same key is a retry. */
  readonly fingerprint?: string;
  /** Whether to use the game that the key already names. If not, a new game replaces it. By default it is always used. */
  readonly accepts?: (game: Game) => boolean;
}

interface CreatorOptions {
  readonly games: Games;
  readonly planner: Planner;
  readonly claims: Claims;
  readonly capacity: Capacity;
  readonly retention: Retention;
}

/** Turns requests into stored games. */
export class Creator {
  readonly #options: CreatorOptions;
  /**
   * A claim may name a game that isn't stored. If the claim is younger than this, that game is still being created. If
   * it is older, the game may have been deleted.
   */
  readonly #youngClaimMs: number;
  /** The creations in progress, by key. Other calls for the same key wait, so that they don't each draw a board. */
  readonly #underWay = new Map<string, Promise<unknown>>();
  // Each creation needs several turns of the event loop, which are slow under load, so many must run at once. A queued
  // call is refused well before its client would give up and send it again.
  readonly #queue = new CallQueues({
    concurrency: 100,
    maxCalls: 400,
    maxWaitMs: 3000,
    refusal: () => TOO_MANY_CREATIONS,
  });

  constructor(options: CreatorOptions) {
    this.#options = options;
    this.#youngClaimMs = Math.min(LONGEST_CREATION_MS, ...Object.values(options.retention));
  }

  /** Lets a caller be refused before any work is spent on their request. */
  throwIfOverloaded(): void {
    this.#queue.throwIfFull();
  }

  create(request: GameRequest, requester: Sender & Requester): Promise<Game> {
    return this.#queue.run("", requester, async () =>
      this.#storeLobby(randomId(), await this.#options.planner.plan(request, requester)),
    );
  }

  /** A retry under the same id gets the same game. */
  createOnce(
    id: string,
    fingerprint: string,
    request: GameRequest,
    requester: Sender & Requester,
  ): Promise<Game> {
    const key = keys.request(requester.caller.id, id);
    return this.#queue.run("", requester, () => this.findOrCreate({ key, fingerprint }, request, requester));
  }

  /** The game that a key names, created if need be. However many calls race for the key, they get one game. */
  async findOrCreate(
    { key, fingerprint = "", accepts = () => true }: GameKey,
    request: GameRequest,
    requester: Requester,
  ): Promise<Game> {
    const { games, planner, claims } = this.#options;
    let plan: GamePlan | undefined;

    /** Returns undefined if another replica claimed the key first. */
    const create = async (claim: Claim | undefined, isMissing: boolean) => {
      plan ??= await planner.plan(request, requester);
      const isBeingCreated = claim && isMissing && claims.ageMs(claim) < this.#youngClaimMs;
      if (isBeingCreated) return this.#storeLobby(claim.gameId, plan);

      const gameId = randomId();
      return (await claims.swap(key, claim, gameId, fingerprint))
        ? this.#storeLobby(gameId, plan)
        : undefined;
    };

    while (true) {
      const claim = await claims.read(key);
      if (claim && claim.fingerprint !== fingerprint) {
        throw new RpcError(
          "REQUEST_ID_REUSED",
          "you have used this request_id for a different game; choose another",
        );
      }

      const game = claim && (await games.inspect(claim.gameId));
      if (game && game !== "damaged" && accepts(game)) return game;

      const created = await this.#unlessUnderWay(key, () => create(claim, !game));
      if (created) return created;
    }
  }

  async #unlessUnderWay(key: string, create: () => Promise<Game | undefined>): Promise<Game | undefined> {
    if (this.#underWay.has(key)) {
      // The other call may fail for a reason that concerns only its caller, so ignore its error and try again.
      await this.#underWay.get(key)?.catch(() => {});
      return undefined;
    }

    const creation = create().finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, creation);
    return creation;
  }

  /** Stores a game, unless `isWanted` returns false just before the commit. */
  store(draft: Draft, isWanted?: () => boolean): Promise<Game | undefined> {
    const { games, capacity } = this.#options;
    const store = () => games.create(draft, isWanted);
    return draft.setup.campaignId ? store() : capacity.withRoom(store);
  }

  #storeLobby(gameId: string, plan: GamePlan): Promise<Game> {
    return this.store(draftGame(gameId, plan)) as Promise<Game>;
  }
}
