import { invalidField } from "../refusal.js";

export interface PrizeTable {
  readonly winnerCents: number;
  /** Entry n is for finishing n moves over the shortest game. */
  readonly bumperCents: readonly number[];
}

export interface Prize {
  readonly winnerCents: number;
  readonly bumperCents: number;
  readonly totalCents: number;
}

export interface Payout extends Prize {
  readonly gameId: string;
  readonly playerId: string;
  readonly name: string;
  readonly moves: number;
  readonly shortestMoves: number;
  /** Milliseconds since the epoch. */
  readonly time: number;
  /** The campaign whose budget paid it, if one did. */
  readonly campaignId?: string;
  /** As in the game's setup. */
  readonly currency?: string | undefined;
}

export const STANDARD_PRIZE_TABLE: PrizeTable = {
  winnerCents: 1000,
  bumperCents: [100_000, 75_000, 50_000, 25_000, 10_000, 5000],
};

/** The most that one winner can get. */
export function topPrizeCents({ winnerCents, bumperCents }: PrizeTable): number {
  return winnerCents + Math.max(0, ...bumperCents);
}

/** What one winner gets. Tied winners each get it in full. */
export function prizeFor(table: PrizeTable, moves: number, shortestMoves: number): Prize {
  if (moves < shortestMoves) {
    throw invalidField("moves", `is ${moves}, but no game on this board is shorter than ${shortestMoves}`, {
      min: `${shortestMoves}`,
    });
  }

  const bumperCents = table.bumperCents[moves - shortestMoves] ?? 0;
  return { winnerCents: table.winnerCents, bumperCents, totalCents: table.winnerCents + bumperCents };
}

/** Cents as dollars for people: "$1,010", "$2.50", "-$5". */
export function formatCents(cents: number): string {
  const amount = Math.abs(cents);
  const dollars = String(Math.floor(amount / 100)).replace(/\B(?=(\d{3})+$)/g, ",");
  const fraction = amount % 100 === 0 ? "" : `.${String(amount % 100).padStart(2, "0")}`;
  return `${cents < 0 ? "-" : ""}$${dollars}${fraction}`;
}
