// Finding what a restore or a failover has taken back, by comparing the games with the ledger.
import { type LaddersClient, LaddersError, type proto } from "@ladders/client";
import { awaitsPayment, isLive } from "../live/game-state.js";
import { MAX_PAGE_SIZE, readPages } from "./server.js";

/**
 * What counts of every stored game, unlisted ones too. It asks for no status: on a cluster, a game can go back to an
 * earlier one while the lists, which are on other nodes, don't.
 */
export async function surveyGames(client: LaddersClient) {
  const liveIds: string[] = [];
  const owedIds: string[] = [];
  const damagedIds: string[] = [];
  const prizes: Pick<proto.Payout, "gameId" | "playerId">[] = [];

  function note({ games, damagedGameIds }: proto.ListGamesResponse): [] {
    damagedIds.push(...damagedGameIds);
    for (const game of games) {
      if (isLive(game)) liveIds.push(game.id);
      if (awaitsPayment(game)) owedIds.push(game.id);
      for (const { gameId, playerId } of game.payouts) prizes.push({ gameId, playerId });
    }
    return [];
  }

  await readPages((page) => client.game.listGames(page), note);
  await readPages((page) => client.game.listGames({ ...page, unlisted: true }), note);
  return { liveIds, owedIds, damagedIds, prizes };
}

export interface LostWrites {
  /** Games that say they paid a prize which the ledger lacks. */
  readonly missingGameIds: readonly string[];
  /** Games that the ledger has paid for, and that haven't ended. */
  readonly revivedGameIds: readonly string[];
  /** Games that await their payment. On a cluster, the timer that would make it may be lost. */
  readonly owedGameIds: readonly string[];
  /** Games that can't be read, and so weren't compared. */
  readonly damagedGameIds: readonly string[];
}

export async function findLostWrites(client: LaddersClient): Promise<LostWrites> {
  // The ledger is read last, so it has all that these games were told of.
  const { liveIds, owedIds, damagedIds, prizes } = await surveyGames(client);
  const winnersOf = await readWinners(client);

  const missing = prizes.filter(({ gameId, playerId }) => !winnersOf.get(gameId)?.includes(playerId));
  const settledIds = liveIds.filter((gameId) => winnersOf.has(gameId));

  return {
    missingGameIds: [...new Set(missing.map(({ gameId }) => gameId))],
    revivedGameIds: (await readAgain(client, settledIds)).filter(isLive).map(({ id }) => id),
    owedGameIds: owedIds,
    damagedGameIds: damagedIds,
  };
}

/** Has game-service settle these games again, which pays nobody twice. */
export async function payGames(client: LaddersClient, gameIds: readonly string[]) {
  const paidGameIds: string[] = [];
  const unpaidGames: { gameId: string; reason: string }[] = [];

  for (const gameId of gameIds) {
    const reason = await payGame(client, gameId);
    if (reason) unpaidGames.push({ gameId, reason });
    else paidGameIds.push(gameId);
  }
  return { paidGameIds, unpaidGames };
}

/** Returns why it wasn't paid, if it wasn't. A game that awaited its payment records a refusal, and doesn't fail the call. */
async function payGame(client: LaddersClient, gameId: string): Promise<string | undefined> {
  try {
    await client.game.settleAgain({ gameId });
    return (await client.game.getGame({ gameId })).game?.settlementFailure;
  } catch (error) {
    if (error instanceof LaddersError) return error.message;
    throw error;
  }
}

/** A game may simply have moved on since it was listed. */
export async function readAgain(client: LaddersClient, gameIds: readonly string[]): Promise<proto.Game[]> {
  const games: proto.Game[] = [];
  for (const gameId of gameIds) {
    const { game } = await client.game.getGame({ gameId });
    if (game) games.push(game);
  }
  return games;
}

/** For each game in the ledger, whose prizes it has. */
async function readWinners({ prize }: LaddersClient): Promise<Map<string, string[]>> {
  const winnersOf = new Map<string, string[]>();

  for (let afterSequence: number | undefined = 0; afterSequence !== undefined; ) {
    const { entries }: proto.ListLedgerEntriesResponse = await prize.listLedgerEntries({
      afterSequence,
      pageSize: MAX_PAGE_SIZE,
    });
    for (const { gameId, playerId } of entries) {
      if (gameId) winnersOf.set(gameId, [...(winnersOf.get(gameId) ?? []), playerId]);
    }
    afterSequence = entries.at(-1)?.sequence;
  }
  return winnersOf;
}
