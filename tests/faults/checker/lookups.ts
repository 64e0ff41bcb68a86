// A long run has too many games and entries to search them all for each check.
import type { CampaignHistory, GameHistory, History, LedgerEntry } from "./history.js";

/** A history, with its parts grouped. */
export interface Run extends History {
  entriesOfGame(gameId: string): LedgerEntry[];
  entriesOfCampaign(campaignId: string): LedgerEntry[];
  entriesOfWallet(wallet: { playerId: string; currency: string }): LedgerEntry[];
  gamesOfCampaign(campaignId: string): GameHistory[];
  findGame(id: string): GameHistory | undefined;
  findCampaign(id: string): CampaignHistory | undefined;
}

export function withLookups(history: History): Run {
  const { ledger, games, campaigns } = history;
  const walletEntries = grouped(ledger, walletIdOf);
  const gamesWithId = grouped(games, ({ id }) => id);
  const campaignsWithId = grouped(campaigns, ({ id }) => id);

  return {
    ...history,
    entriesOfGame: grouped(ledger, ({ gameId }) => gameId),
    entriesOfCampaign: grouped(ledger, ({ campaignId }) => campaignId),
    entriesOfWallet: (wallet) => walletEntries(walletIdOf(wallet)),
    gamesOfCampaign: grouped(games, ({ campaignId }) => campaignId),
    findGame: (id) => gamesWithId(id)[0],
    findCampaign: (id) => campaignsWithId(id)[0],
  };
}

export function walletIdOf({ playerId, currency }: { playerId: string; currency: string }): string {
  return `${playerId} in ${currency}`;
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): (key: string) => Item[] {
  const groups = new Map<string, Item[]>();

  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return (key) => groups.get(key) ?? [];
}
