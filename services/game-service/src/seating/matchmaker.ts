import { setTimeout as sleep } from "node:timers/promises";
import { type Game, hasEnded, isBotId, type Player, seatOf } from "@ladders/rules";
import { overloaded, RpcError } from "@ladders/service-kit";
import { LRUCache } from "lru-cache";
import type { Claims } from "../creation/claims.js";
import type { Creator } from "../creation/creator.js";
import type { Planner, Requester } from "../creation/planner.js";
import type { CommitListener, Games, Sender } from "../games/games.js";
import { keys } from "../keys.js";
import type { Door } from "../limits/door.js";
import { Slots } from "../limits/slots.js";
import { ATTEMPT_LIFETIME_MS } from "../prizes/holds.js";
import { Arrivals } from "./arrivals.js";
import type { Entrant } from "./entrant.js";
import type { SeatLeases } from "./seat-leases.js";
import type { Seating } from "./seating.js";
import type { Tables } from "./tables.js";

const MAX_ENTRANTS = 2000;

/** No new attempt begins after this long, so that a caller is told to retry well before they would give up. */
const PATIENCE_MS = 2500;
const PAUSE_MS = 50;

// These errors are reused, because refusing a call has to be cheap.
const TOO_MANY_ENTRANTS = overloaded("too many players are waiting for a seat");
const NO_SEAT_YET = overloaded("no seat could be had in time");

interface MatchmakerOptions {
  readonly games: Games;
  readonly seating: Seating;
  readonly tables: Tables;
  readonly planner: Planner;
  readonly creator: Creator;
  readonly claims: Claims;
  readonly leases: SeatLeases;
  readonly door: Door;
  readonly maxJoinsPerCaller: number;
}

/**
 * Seats players in quick games. Each campaign has one open lobby, and a player is in at most one of its quick games at
 * a time. The games outside campaigns follow the same rules, under the empty campaign id.
 */
export class Matchmaker implements CommitListener {
  readonly #options: MatchmakerOptions;
  readonly #slots: Slots;
  /**
   * The calls in progress, by claim key. A player's second call waits for their first, or both might get seats at one
   * table.
   */
  readonly #underWay = new Map<string, Promise<unknown>>();
  readonly #arrivals = new LRUCache<string, Arrivals<Entrant>>({
    max: 1000,
    memoMethod: () =>
      new Arrivals({
        seatTable: (entrants) => this.#options.tables.seat(entrants),
        seatInLobby: (entrant) => this.#seatInOpenLobby(entrant),
      }),
  });

  constructor(options: MatchmakerOptions) {
    this.#options = options;
    this.#slots = new Slots(options.maxJoinsPerCaller);
  }

  /** The player's live quick game, or else a new seat. */
  async join(
    player: Player,
    campaignId: string,
    sender: Sender & Requester,
    leaseMs?: number,
  ): Promise<Game> {
    const { playerId } = player;
    if (this.#underWay.size >= MAX_ENTRANTS) throw TOO_MANY_ENTRANTS;
    if (!this.#slots.take(playerId))
      throw this.#slots.refusal("you have too many quick joins waiting; one is enough");

    const claimKey = keys.quickGameOf(playerId, campaignId);
    while (this.#underWay.has(claimKey)) await this.#underWay.get(claimKey)?.catch(() => {});

    const arrivedAt = performance.now();
    const search = this.#findSeat({
      player,
      sender,
      campaignId,
      arrivedAt,
      claimKey,
      claim: undefined,
      unaffordableIds: [],
    }).finally(() => {
      this.#underWay.delete(claimKey);
      this.#slots.release(playerId);
    });
    this.#underWay.set(claimKey, search);

    const game = await search;
    await this.#options.leases.set(game, playerId, leaseMs);
    return game;
  }

  /** Records that a player has joined a quick game by its id, so that their next `join` returns that game. */
  async noteJoin(playerId: string, game: Game, leaseMs?: number): Promise<void> {
    if (!game.setup.quick || hasEnded(game)) return;

    const { claims, leases } = this.#options;
    await leases.set(game, playerId, leaseMs);

    const key = keys.quickGameOf(playerId, game.setup.campaignId ?? "");
    const claim = await claims.read(key);
    if (claim?.gameId !== game.setup.id) await claims.swap(key, claim, game.setup.id);
  }

  beforeCommit(): undefined {}

  /** Drops an ended game's claims. Each would otherwise take memory for a day, and cost its player's next call a read. */
  afterCommit(before: Game | undefined, after: Game): void {
    const { id, quick, campaignId = "" } = after.setup;
    if (!quick || !hasEnded(after) || !before || hasEnded(before)) return;

    for (const playerId of after.joinedIds.filter((playerId) => !isBotId(playerId)))
      this.#options.claims.drop(keys.quickGameOf(playerId, campaignId), id).catch(() => {});
  }

  async #findSeat(entrant: Entrant): Promise<Game> {
    await this.#options.games.nextCommit();

    while (!entrant.sender.closed) {
      entrant.claim = await this.#options.claims.read(entrant.claimKey);

      const game = await this.#tryForSeat(entrant).catch((error: unknown) =>
        this.#unlessFinal(entrant, error),
      );
      if (game) return game;
      if (performance.now() - entrant.arrivedAt >= PATIENCE_MS) break;
    }
    throw NO_SEAT_YET;
  }

  /** Returns undefined if the entrant has to start over. */
  async #tryForSeat(entrant: Entrant): Promise<Game | undefined> {
    const { games, claims, door } = this.#options;
    const { claim, player } = entrant;
    const claimed = claim && (await games.inspect(claim.gameId));

    if (typeof claimed === "object") {
      if (!hasEnded(claimed) && seatOf(claimed, player.playerId)?.presence === "active") return claimed;
      // Another call by this player may be joining this lobby right now, so choose the same one.
      if (isOpenTo(entrant, claimed)) return this.#seatInLobby(entrant, claimed);
    }

    const isBeingCreated = claim && !claimed && claims.ageMs(claim) < ATTEMPT_LIFETIME_MS;
    if (isBeingCreated) return sleep(PAUSE_MS, undefined);

    door.throwIfShut();
    return this.#arrivals.memo(entrant.campaignId).seat(entrant);
  }

  async #seatInOpenLobby(entrant: Entrant): Promise<Game | undefined> {
    const { creator, planner } = this.#options;
    const { campaignId, sender } = entrant;

    const key = { key: keys.openQuickGame(campaignId), accepts: (game: Game) => isOpenTo(entrant, game) };
    return this.#seatInLobby(
      entrant,
      await creator.findOrCreate(key, planner.quickRequest(campaignId), sender),
    );
  }

  async #seatInLobby(
    { player, sender, claimKey, claim: seen }: Entrant,
    lobby: Game,
  ): Promise<Game | undefined> {
    const { seating, claims } = this.#options;
    const claim = () => claims.swap(claimKey, seen, lobby.setup.id);

    const { game, refusal } = await seating.takeSeat(lobby, player, sender, { lobbyOnly: true, claim });
    return !refusal && seatOf(game, player.playerId) ? game : undefined;
  }

  /** Returns if another try may succeed. Otherwise it throws the error. */
  async #unlessFinal(entrant: Entrant, error: unknown): Promise<undefined> {
    if (!(error instanceof RpcError)) throw error;
    const { reason, metadata } = error;

    if (reason === "CAMPAIGN_SPENT" && metadata.game_id)
      return void entrant.unaffordableIds.push(metadata.game_id);
    // An earlier attempt still holds the player's entry, and will soon use it or give it back.
    if (reason === "UNAVAILABLE" && metadata.campaign_id) return sleep(PAUSE_MS, undefined);
    if (reason === "UNAVAILABLE") throw error;

    // Another call by this player may have just used the entry. If so, the claim has changed, and the next try finds
    // that seat.
    const claim = await this.#options.claims.read(entrant.claimKey);
    if (!claim || claim.gameId === entrant.claim?.gameId) throw error;
  }
}

function isOpenTo({ unaffordableIds }: Entrant, { status, joinable, setup }: Game): boolean {
  return status === "lobby" && joinable && !unaffordableIds.includes(setup.id);
}
