import { isDeepStrictEqual } from "node:util";
import type { GameHistory, History } from "./history.js";
import { outcomeOf } from "./referee.js";

const STANDARD_TABLE = { winnerCents: 1000, bumperCents: [100_000, 75_000, 50_000, 25_000, 10_000, 5000] };

/** Whoever reached the final cell has one entry in the ledger, for the right sum, and the log says the same. */
export function* checkPayouts(game: GameHistory, { ledger, campaigns }: History): Generator<string> {
  const outcome = outcomeOf(game);
  const winnerIds = game.log.some(({ isCancellation }) => isCancellation) ? [] : outcome.winnerIds;
  const table = campaigns.find(({ id }) => id === game.campaignId)?.prizeTable ?? STANDARD_TABLE;
  const cents = table.winnerCents + (table.bumperCents[outcome.winningMoves - game.shortestMoves] ?? 0);
  const owed = describe(winnerIds.map((playerId) => ({ playerId, cents })));

  const entries = ledger.filter(({ gameId }) => gameId === game.id);
  const paid = describe(entries);
  if (paid !== owed) yield `it owes ${owed}, and the ledger has ${paid}`;

  for (const { sequence, campaignId } of entries) {
    if (campaignId !== game.campaignId)
      yield `entry ${sequence} is charged to ${campaignId || "no campaign"}`;
  }

  const recorded = describe(game.log.flatMap(({ payouts = [] }) => payouts));
  if (recorded !== owed) yield `it owes ${owed}, and its log records ${recorded}`;

  const declared = game.log.flatMap((event) => event.winnerIds ?? []);
  if (!isDeepStrictEqual(declared.toSorted(), winnerIds.toSorted()))
    yield `it declares the winners [${declared}], but [${winnerIds}] reached the final cell`;
}

export function* checkBooks({ games, ledger, wallets, audit }: History): Generator<string> {
  const gameIds = new Set(games.map(({ id }) => id));
  const sums = new Map<string, { balanceCents: number; wins: number }>();
  const sumOf = (playerId: string) => sums.get(playerId) ?? { balanceCents: 0, wins: 0 };

  for (const [index, { sequence, gameId, playerId, cents, balanceCents }] of ledger.entries()) {
    const sum = { balanceCents: sumOf(playerId).balanceCents + cents, wins: sumOf(playerId).wins + 1 };
    sums.set(playerId, sum);

    if (sequence !== index + 1) yield `entry ${index + 1} of the ledger has the sequence ${sequence}`;
    if (!gameIds.has(gameId)) yield `entry ${sequence} pays for a game that nobody played`;
    if (balanceCents !== sum.balanceCents)
      yield `entry ${sequence} shows a balance of ${balanceCents}, not ${sum.balanceCents}`;
  }

  for (const [playerId, wallet] of Object.entries(wallets)) {
    if (!isDeepStrictEqual(wallet, sumOf(playerId)))
      yield `the wallet of ${playerId} is ${JSON.stringify(wallet)}, not ${JSON.stringify(sumOf(playerId))}`;
  }

  const totalCents = ledger.reduce((total, { cents }) => total + cents, 0);
  if (audit.paidCents !== totalCents)
    yield `the audit counts ${audit.paidCents} cents paid, not ${totalCents}`;
  if (!audit.balanced) yield "the audit finds the books unbalanced";
}

function describe(payouts: readonly { playerId: string; cents: number }[]): string {
  return `[${payouts.map(({ playerId, cents }) => `${cents} to ${playerId}`).sort()}]`;
}
