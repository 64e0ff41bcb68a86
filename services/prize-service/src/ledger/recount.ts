import { prizeFor } from "@ladders/rules";
import { z } from "zod";
import { type Entry, type PayoutPosting, parseEntry, type StoredEntry, worthOf } from "./stored-format.js";

interface Wallet {
  balanceCents: number;
  wins: number;
  wonCents: number;
}

export const KINDS = ["PAYOUT", "WITHDRAWAL", "CORRECTION"] as const;

/** Signed cents. */
type Sums = Record<(typeof KINDS)[number], number>;

/** The books of one currency. */
interface Books {
  readonly sums: Sums;
  readonly wallets: Map<string, Wallet>;
  winnerCount: number;
}

interface SoloPrizes {
  inKindCents: number;
  /** By the prize's id. */
  readonly given: Map<string, number>;
}

/** What the entries read so far add up to. */
interface Recount {
  entryCount: number;
  turnoverCents: number;
  readonly currencies: Map<string, Books>;
  /** A correction that enters a prize counts as a payout here. */
  readonly campaigns: Map<string, Sums>;
  /** By the id of a campaign. */
  readonly soloPrizes: Map<string, SoloPrizes>;
  /** The sequence of the entry that gave each code. */
  readonly codes: Map<string, number>;
}

export const EMPTY_WALLET: Readonly<Wallet> = { balanceCents: 0, wins: 0, wonCents: 0 };

const MOVEMENT = z.object({ playerId: z.string(), cents: z.int(), balanceCents: z.int() });

const COUNTABLE_ENTRY = z.discriminatedUnion("kind", [
  MOVEMENT.extend({ kind: z.enum(["WITHDRAWAL", "CORRECTION"]), requestId: z.string() }),
  MOVEMENT.extend({
    kind: z.literal("PAYOUT"),
    gameId: z.string(),
    moves: z.int(),
    shortestMoves: z.int(),
    prizeTable: z.object({ winnerCents: z.int(), bumperCents: z.array(z.int()) }).optional(),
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
  return {
    entryCount: 0,
    turnoverCents: 0,
    currencies: new Map(),
    campaigns: new Map(),
    soloPrizes: new Map(),
    codes: new Map(),
  };
}

/** The books of a currency. They are empty if no entry in it has been counted. */
export function booksOf({ currencies }: Recount, currency: string): Books {
  return currencies.get(currency) ?? { sums: noSums(), wallets: new Map(), winnerCount: 0 };
}

export function sumsOfCampaign({ campaigns }: Recount, campaignId: string): Sums {
  return campaigns.get(campaignId) ?? noSums();
}

function noSums(): Sums {
  return { PAYOUT: 0, WITHDRAWAL: 0, CORRECTION: 0 };
}

/** Adds an entry to the recount, and says what is wrong with it. */
export function countEntry(recount: Recount, entry: Entry): string[] {
  const books = booksOf(recount, entry.currency);
  const wallet = books.wallets.get(entry.playerId) ?? { ...EMPTY_WALLET };
  recount.currencies.set(entry.currency, books);
  books.wallets.set(entry.playerId, wallet);

  recount.entryCount += 1;
  recount.turnoverCents += Math.abs(entry.cents);
  books.sums[entry.kind] += entry.cents;
  wallet.balanceCents += entry.cents;

  if (entry.kind === "PAYOUT") {
    if (wallet.wins === 0) books.winnerCount += 1;
    wallet.wins += 1;
    wallet.wonCents += worthOf(entry);
  }

  if (entry.campaignId) {
    const sums = sumsOfCampaign(recount, entry.campaignId);
    sums[entry.gameId ? "PAYOUT" : entry.kind] += worthOf(entry);
    recount.campaigns.set(entry.campaignId, sums);
  }

  const faults = entry.kind === "PAYOUT" ? countSoloPrize(recount, entry) : [];
  if (entry.balanceCents !== wallet.balanceCents) {
    faults.push(`shows a balance of ${entry.balanceCents} cents, but the sum is ${wallet.balanceCents}`);
  }
  if (entry.kind === "WITHDRAWAL" && wallet.balanceCents < 0 && !entry.origin) {
    faults.push("withdraws more than the balance");
  }
  if (entry.kind === "PAYOUT" && !paysItsPrize(entry)) {
    faults.push(`pays ${entry.cents} cents, which is not the prize for ${entry.moves} moves`);
  }
  return faults.map((fault) => `Entry ${entry.sequence} ${fault}.`);
}

/** No fault quotes a code, since faults are printed and logged. */
function countSoloPrize({ soloPrizes, codes }: Recount, entry: Entry<PayoutPosting>): string[] {
  const { campaignId = "", prizeId, code } = entry;
  if (!prizeId) return [];

  const prizes = soloPrizes.get(campaignId) ?? { inKindCents: 0, given: new Map() };
  soloPrizes.set(campaignId, prizes);
  prizes.inKindCents += worthOf(entry) - entry.cents;
  prizes.given.set(prizeId, (prizes.given.get(prizeId) ?? 0) + 1);
  if (!code) return [];

  const earlier = codes.get(code);
  codes.set(code, entry.sequence);
  return earlier ? [`gives the same code as entry ${earlier}`] : [];
}

function paysItsPrize(payout: PayoutPosting): boolean {
  const { prizeTable, moves, shortestMoves, cents, origin, prizeKind, prizeCents } = payout;
  if (prizeKind) return cents === (prizeKind === "cash" ? prizeCents : 0);
  if (!prizeTable) return origin === "RESTORE";
  return moves >= shortestMoves && prizeFor(prizeTable, moves, shortestMoves).totalCents === cents;
}
