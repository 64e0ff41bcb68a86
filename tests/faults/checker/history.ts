// The checker imports nothing from the product: it knows only this plain account of a run. Times are epoch ms.

export interface Move {
  readonly playerId: string;
  readonly moveNumber: number;
  readonly dice: readonly number[];
  readonly fromCell: number;
  readonly toCell: number;
}

export interface Event {
  readonly sequence: number;
  readonly time: number;
  /** The name of the event in the contract, such as `playerJoined`. */
  readonly kind: string;
  /** Who joined, left or was evicted. */
  readonly playerId?: string;
  readonly move?: Move;
  readonly winnerIds?: readonly string[];
  readonly payouts?: readonly { readonly playerId: string; readonly cents: number }[];
  /** The deadlines that this event showed, by player. */
  readonly deadlines: Readonly<Record<string, number>>;
}

/** What a unary call was told had happened. */
type Acknowledgement =
  | { readonly kind: "moved"; readonly move: Move }
  | { readonly kind: "playerJoined" | "playerLeft"; readonly playerId: string };

/** All that one client read of a game, across its reconnections. */
interface Stream {
  readonly reader: string;
  readonly afterSequence: number;
  readonly events: Event[];
}

export interface GameHistory {
  readonly id: string;
  readonly finalCell: number;
  readonly shortestMoves: number;
  readonly turnTimeoutMs: number;
  readonly acknowledgements: Acknowledgement[];
  readonly streams: Stream[];
  /** The stored log, read after the run. */
  log: Event[];
}

export interface LedgerEntry {
  readonly sequence: number;
  readonly gameId: string;
  readonly playerId: string;
  readonly cents: number;
  readonly balanceCents: number;
}

/** A time throughout which no game-service replica can have reached all of Redis. */
export interface Gap {
  readonly start: number;
  readonly end: number;
}

export interface History {
  readonly games: GameHistory[];
  readonly gaps: Gap[];
  /** When the services had no timers left. Reading a game applies what is due, so nothing was read before this. */
  readonly quietAt: number;
  readonly ledger: LedgerEntry[];
  readonly wallets: Record<string, { readonly balanceCents: number; readonly wins: number }>;
  /** prize-service's own recount. */
  readonly audit: { readonly balanced: boolean; readonly paidCents: number };
  /** Errors that reached a player although the client retries. */
  readonly clientErrors: string[];
}
