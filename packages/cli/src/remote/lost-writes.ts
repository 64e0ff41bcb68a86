// Finding what a restore or a failover has taken back, by comparing the games with the ledger.
import type { LaddersClient, proto } from "@ladders/client";
import { GAME_STATUSES } from "@ladders/contracts";
import { isLive } from "../live/game-state.js";
import { MAX_PAGE_SIZE, readPages, slowCallOptions } from "./server.js";

// The first list of unlisted games may have to go through all that an older release stored.
const UNLISTED_TIMEOUT_MS = 600_000;

/** What `pick` gives for each stored game with one of these statuses, unlisted ones too. Adds to `damagedIds`. */
async function readGames<Item>(
  client: LaddersClient,
  statuses: readonly proto.GameStatus[],
  damagedIds: Set<string>,
  pick: (game: proto.Game) => Item[],
): Promise<Item[]> {
  const items: Item[] = [];

  // In this order, a game that moves on meanwhile is met again rather than missed.
  for (const filter of [...statuses.map((status) => ({ status })), { unlisted: true }]) {
    const options = "unlisted" in filter ? await slowCallOptions(client, "game", UNLISTED_TIMEOUT_MS) : {};
    const found = await readPages(
      (page) => client.game.listGames({ ...page, ...filter }, options),
      (page) => {
        for (const gameId of page.damagedGameIds) damagedIds.add(gameId);
        return page.games.filter(({ status }) => statuses.includes(status)).flatMap(pick);
      },
    );
    for (const item of found) items.push(item);
  }
  return items;
}

/** Whether a damaged game is live can't be told. */
export async function readLiveGames(client: LaddersClient) {
  const damagedIds = new Set<string>();
  const ids = await readGames(client, [GAME_STATUSES.lobby, GAME_STATUSES.running], damagedIds, ({ id }) => [
    id,
  ]);
  return { liveIds: [...new Set(ids)], damagedIds };
}

export interface LostWrites {
  /** Games that say they paid a prize which the ledger lacks. */
  readonly missingGameIds: readonly string[];
  /** Games that the ledger has paid for, and that haven't ended. */
  readonly revivedGameIds: readonly string[];
  /** Games that can't be read, and so weren't compared. */
  readonly damagedGameIds: readonly string[];
}

export async function findLostWrites(client: LaddersClient): Promise<LostWrites> {
  const damagedIds = new Set<string>();

  // The ledger is read last, so it has all that these games were told of.
  const prizes = await readGames(client, [GAME_STATUSES.finished], damagedIds, ({ payouts }) =>
    payouts.map(({ gameId, playerId }) => ({ gameId, playerId })),
  );
  const live = await readLiveGames(client);
  const winnersOf = await readWinners(client);

  const missing = prizes.filter(({ gameId, playerId }) => !winnersOf.get(gameId)?.includes(playerId));

  const revivedGameIds: string[] = [];
  for (const gameId of live.liveIds.filter((gameId) => winnersOf.has(gameId))) {
    // It may simply have been played to its end since it was listed.
    const { game } = await client.game.getGame({ gameId });
    if (game && isLive(game)) revivedGameIds.push(gameId);
  }
  return {
    missingGameIds: [...new Set(missing.map(({ gameId }) => gameId))],
    revivedGameIds,
    damagedGameIds: [...new Set([...damagedIds, ...live.damagedIds])],
  };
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
