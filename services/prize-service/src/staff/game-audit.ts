// Compares the games with the ledger, to find writes that one of them has lost in a restore or a failover.
import { setTimeout as sleep } from "node:timers/promises";
import type { proto } from "@ladders/contracts";
import { type Call, type RedisConnection, RpcError } from "@ladders/service-kit";
import { campaignKeys, KEYS, readTogether } from "../ledger/stored-format.js";
import type { GameClient } from "./game-client.js";

const GAMES_PER_CALL = 1000;
const HOLD_PAUSE_MS = 250;

/** It is long because games that aren't archived must be read in full. */
const SURVEY_TIMEOUT_MS = 30_000;

export class GameAudit {
  readonly #redis: RedisConnection;
  readonly #games: GameClient;
  readonly #call: Call;
  readonly #onProgress: (progress: proto.AuditProgress) => void;

  constructor(
    redis: RedisConnection,
    games: GameClient,
    call: Call,
    onProgress: (progress: proto.AuditProgress) => void,
  ) {
    this.#redis = redis;
    this.#games = games;
    this.#call = call;
    this.#onProgress = onProgress;
  }

  async run(books: proto.AuditLedgerResponse, holdWaitMs: number): Promise<proto.AuditFindings> {
    // The survey has a long deadline. This quick call comes first, so that the audit fails at once if game-service is away.
    await this.#games.asService(this.#call, (game, options) => game.getServerInfo({}, options));

    const { gameCount, missingGameIds, damagedGameIds, settledIds, unpaidIds } = await this.#compareAll();

    // A game may have ended or been paid since it was read, so each suspect is read again.
    const revivedGameIds = (await this.#survey(settledIds)).filter(({ live }) => live).map(({ id }) => id);
    const unpaidGames = (await this.#survey(unpaidIds))
      .filter(isUnpaid)
      .map(({ id, unpaidWinnerIds, settlementFailure }) => ({
        id,
        winnerIds: unpaidWinnerIds,
        settlementFailure,
      }));

    const stuckGameIds = await this.#findStuckHolds(books.heldGameIds, holdWaitMs);

    const refused = unpaidGames.filter(({ settlementFailure }) => settlementFailure);
    const faults = [missingGameIds, revivedGameIds, damagedGameIds, stuckGameIds, refused];
    const passed = books.balanced && faults.every(({ length }) => length === 0);
    return { passed, gameCount, unpaidGames, stuckGameIds, missingGameIds, revivedGameIds, damagedGameIds };
  }

  async #compareAll() {
    const found = {
      gameCount: 0,
      missingGameIds: [] as string[],
      damagedGameIds: [] as string[],
      settledIds: [] as string[],
      unpaidIds: [] as string[],
    };

    let pageToken = "";
    do {
      const { games, nextPageToken, totalCount } = await this.#ask({ pageToken });
      // The ledger is read after the games, so it must have every prize that they say was paid.
      const hasPaid = await this.#readPayments(games);

      for (const game of games) {
        const { id, damaged, live, paidPlayerIds } = game;
        if (damaged) found.damagedGameIds.push(id);
        if (isUnpaid(game)) found.unpaidIds.push(id);
        if (live && hasPaid(id)) found.settledIds.push(id);
        if (paidPlayerIds.some((playerId) => !hasPaid(id, playerId))) found.missingGameIds.push(id);
      }

      found.gameCount += games.length;
      this.#onProgress({ step: "games", done: found.gameCount, total: totalCount });
      pageToken = nextPageToken;
    } while (pageToken !== "");
    return found;
  }

  /** Returns `hasPaid(gameId, playerId)`, which says whether the ledger has that prize. With no player, any prize counts. */
  async #readPayments(games: readonly proto.SurveyedGame[]) {
    const prizeOf = (gameId: string, playerId?: string) => (playerId ? `${gameId}\n${playerId}` : gameId);
    const ids = games.map(({ id }) => id);
    const prizes = [
      ...ids,
      ...games.flatMap(({ id, paidPlayerIds }) => paidPlayerIds.map((each) => prizeOf(id, each))),
    ];
    if (ids.length === 0) return () => false;

    const [receipts, reentered] = await readTogether<[(string | null)[], number[]]>(this.#redis, [
      ["hmget", KEYS.receipts, ...ids.map((id) => `game:${id}`)],
      ["smismember", KEYS.reentered, ...prizes],
    ]);
    const settled = new Set(ids.filter((_, index) => receipts[index]));
    const restored = new Set(prizes.filter((_, index) => reentered[index]));

    // A settlement pays all of a game's winners together. Prizes are restored one by one.
    return (gameId: string, playerId?: string) =>
      settled.has(gameId) || restored.has(prizeOf(gameId, playerId));
  }

  /** The games that no longer need their holds, and still have them after the wait. */
  async #findStuckHolds(heldGameIds: readonly string[], waitMs: number): Promise<string[]> {
    const inUse = (await this.#survey(heldGameIds)).filter(
      ({ live, unpaidWinnerIds, settlementFailure }) =>
        live || (unpaidWinnerIds.length > 0 && !settlementFailure),
    );
    const inUseIds = new Set(inUse.map(({ id }) => id));
    const giveUpAt = performance.now() + waitMs;

    let suspects = heldGameIds.filter((id) => !inUseIds.has(id));
    const total = suspects.length;

    // Even with no wait there is a second look, since a game may have ended after the books were read.
    while (suspects.length > 0) {
      this.#throwIfCancelled();
      this.#onProgress({ step: "holds", done: total - suspects.length, total });

      const held = await this.#readHeldGameIds();
      suspects = suspects.filter((id) => held.has(id));
      if (performance.now() >= giveUpAt) break;
      if (suspects.length > 0) await sleep(HOLD_PAUSE_MS);
    }
    return suspects;
  }

  async #readHeldGameIds(): Promise<Set<string>> {
    const [campaignIds] = await readTogether<[string[]]>(this.#redis, [["zrange", KEYS.campaigns, 0, -1]]);
    const gameIds = await readTogether<string[][]>(
      this.#redis,
      campaignIds.map((id) => ["hkeys", campaignKeys(id).holds]),
    );
    return new Set(gameIds.flat());
  }

  /** A game that isn't stored is left out. */
  async #survey(gameIds: readonly string[]): Promise<proto.SurveyedGame[]> {
    const surveyed: proto.SurveyedGame[] = [];
    for (let start = 0; start < gameIds.length; start += GAMES_PER_CALL) {
      surveyed.push(...(await this.#ask({ gameIds: gameIds.slice(start, start + GAMES_PER_CALL) })).games);
    }
    return surveyed;
  }

  #ask(request: Partial<proto.SurveyGamesRequest>): Promise<proto.SurveyGamesResponse> {
    this.#throwIfCancelled();
    return this.#games.asService(this.#call, (game, options) =>
      game.surveyGames(request, { ...options, timeoutMs: SURVEY_TIMEOUT_MS }),
    );
  }

  #throwIfCancelled(): void {
    if (this.#call.closed) throw new RpcError("UNAVAILABLE", "the audit was cancelled");
  }
}

/** A damaged game lists no winners, so a failed settlement counts by itself. */
function isUnpaid({ unpaidWinnerIds, settlementFailure }: proto.SurveyedGame): boolean {
  return unpaidWinnerIds.length > 0 || settlementFailure !== "";
}
