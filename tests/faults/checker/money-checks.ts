import { isDeepStrictEqual } from "node:util";
import type { GameHistory } from "./history.js";
import { type Run, sumOf, walletIdOf } from "./lookups.js";
import { outcomeOf } from "./referee.js";

const STANDARD_TABLE = { winnerCents: 1000, bumperCents: [100_000, 75_000, 50_000, 25_000, 10_000, 5000] };

/** Whoever reached the final cell has one entry in the ledger, for the right sum, and the log says the same. */
export function* checkPayouts(game: GameHistory, run: Run): Generator<string> {
  const outcome = outcomeOf(game);
  const isVoid = game.wasVoided && game.log.some(({ isCancellation }) => isCancellation);
  const winnerIds = isVoid ? [] : outcome.winnerIds;
  const table = run.findCampaign(game.campaignId)?.prizeTable ?? STANDARD_TABLE;
  const cents = table.winnerCents + (table.bumperCents[outcome.winningMoves - game.shortestMoves] ?? 0);
  const owed = describe(winnerIds.map((playerId) => ({ playerId, cents })));

  const entries = run.entriesOfGame(game.id);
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

export function* checkBooks(run: Run): Generator<string> {
  const { ledger, wallets, audit } = run;
  const soloIds = new Set(run.soloCampaigns.map(({ id }) => id));
  const balances = new Map<string, number>();

  for (const [index, entry] of ledger.entries()) {
    const { sequence, gameId, campaignId, currency, cents, balanceCents } = entry;
    const balance = (balances.get(walletIdOf(entry)) ?? 0) + cents;
    balances.set(walletIdOf(entry), balance);

    if (sequence !== index + 1) yield `entry ${index + 1} of the ledger has the sequence ${sequence}`;
    if (!run.findGame(gameId) && !soloIds.has(campaignId))
      yield `entry ${sequence} pays for a game that nobody played`;
    if (currency !== (campaignId ? "USD" : "PLAY")) yield `entry ${sequence} is in ${currency}`;
    if (balanceCents !== balance)
      yield `entry ${sequence} shows a balance of ${balanceCents}, not ${balance}`;
  }

  for (const wallet of wallets) {
    const stored = { balanceCents: wallet.balanceCents, wins: wallet.wins };
    const sum = {
      balanceCents: balances.get(walletIdOf(wallet)) ?? 0,
      wins: run.entriesOfWallet(wallet).length,
    };
    if (!isDeepStrictEqual(stored, sum))
      yield `the wallet of ${walletIdOf(wallet)} is ${JSON.stringify(stored)}, not ${JSON.stringify(sum)}`;
  }

  for (const currency of new Set([...ledger, ...audit.totals].map((each) => each.currency))) {
    const counted = audit.totals.find((total) => total.currency === currency)?.paidCents;
    const paid = sumOf(ledger, (entry) => (entry.currency === currency ? entry.cents : 0));
    if (counted !== paid) yield `the audit counts ${counted} cents paid in ${currency}, not ${paid}`;
  }
  if (!audit.balanced) yield "the audit finds the books unbalanced";
}

function describe(payouts: readonly { playerId: string; cents: number }[]): string {
  return `[${payouts.map(({ playerId, cents }) => `${cents} to ${playerId}`).sort()}]`;
}
