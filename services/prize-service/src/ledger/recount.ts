import { prizeFor } from "@ladders/rules";
import { z } from "zod";
import { type Entry, type PayoutPosting, parseEntry, type StoredEntry } from "./stored-format.js";

interface Wallet {
  balanceCents: number;
  wins: number;
  wonCents: number;
}

/** What the entries read so far add up to. */
interface Recount {
  readonly totals: Record<(typeof TOTALS)[number], number>;
  readonly wallets: Map<string, Wallet>;
  readonly paidByCampaign: Map<string, number>;
  winnerCount: number;
}

/** The fields of the stored totals. */
export const TOTALS = [
  "entries",
  "PAYOUT",
  "WITHDRAWAL",
  "CORRECTION",
  "turnover",
  "campaignPayouts",
] as const;

export const EMPTY_WALLET: Readonly<Wallet> = { balanceCents: 0, wins: 0, wonCents: 0 };

const MOVEMENT = z.object({ playerId: z.string(), cents: z.int(), balanceCents: z.int() });

const COUNTABLE_ENTRY = z.discriminatedUnion("kind", [
  MOVEMENT.extend({ kind: z.enum(["WITHDRAWAL", "CORRECTION"]), requestId: z.string() }),
  MOVEMENT.extend({
    kind: z.literal("PAYOUT"),
    gameId: z.string(),
    moves: z.int(),
    shortestMoves: z.int(),
    prizeTable: z.object({ winnerCents: z.int(), bumperCents: z.array(z.int()) }),
  }),
]);

/** The audit must report a damaged entry rather than fail on it. */
export function parseSuspectEntry(stored: StoredEntry): Entry | undefined {
  try {
    const entry = parseEntry(stored);
    return COUNTABLE_ENTRY.safeParse(entry).success ? entry : undefined;
  } catch {
    return undefined;
  }
}

export function newRecount(): Recount {
  const totals = { entries: 0, PAYOUT: 0, WITHDRAWAL: 0, CORRECTION: 0, turnover: 0, campaignPayouts: 0 };
  return { totals, wallets: new Map(), paidByCampaign: new Map(), winnerCount: 0 };
}

/** Adds an entry to the recount, and says what is wrong with it. */
export function countEntry(recount: Recount, entry: Entry): string[] {
  const { totals, wallets } = recount;
  const wallet = wallets.get(entry.playerId) ?? { ...EMPTY_WALLET };
  wallets.set(entry.playerId, wallet);

  totals.entries += 1;
  totals[entry.kind] += entry.cents;
  totals.turnover += Math.abs(entry.cents);
  wallet.balanceCents += entry.cents;

  if (entry.kind === "PAYOUT") {
    if (wallet.wins === 0) recount.winnerCount += 1;
    wallet.wins += 1;
    wallet.wonCents += entry.cents;
  }

  if (entry.kind === "PAYOUT" && entry.campaignId) {
    const { paidByCampaign } = recount;
    paidByCampaign.set(entry.campaignId, (paidByCampaign.get(entry.campaignId) ?? 0) + entry.cents);
    totals.campaignPayouts += entry.cents;
  }

  const faults: string[] = [];
  if (entry.balanceCents !== wallet.balanceCents) {
    faults.push(`shows a balance of ${entry.balanceCents} cents, but the sum is ${wallet.balanceCents}`);
  }
  if (entry.kind === "WITHDRAWAL" && wallet.balanceCents < 0) faults.push("withdraws more than the balance");
  if (entry.kind === "PAYOUT" && !paysItsPrize(entry)) {
    faults.push(`pays ${entry.cents} cents, which is not the prize for ${entry.moves} moves`);
  }
  return faults.map((fault) => `Entry ${entry.sequence} ${fault}.`);
}

function paysItsPrize({ prizeTable, moves, shortestMoves, cents }: PayoutPosting): boolean {
  return moves >= shortestMoves && prizeFor(prizeTable, moves, shortestMoves).totalCents === cents;
}
