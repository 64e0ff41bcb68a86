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
  /** Whether an operator ended the game with this event. */
  readonly isCancellation?: boolean;
  /** Shown by the event that ends the game. */
  readonly diceSeed?: string;
  readonly winnerIds?: readonly string[];
  readonly payouts?: readonly { readonly playerId: string; readonly cents: number }[];
  /** The deadlines that this event showed, by player. */
  readonly deadlines: Readonly<Record<string, number>>;
}

/** What a unary call was told had happened. */
type Acknowledgement =
  | { readonly kind: "moved"; readonly move: Move }
  | { readonly kind: "playerJoined" | "playerLeft"; readonly playerId: string }
  | { readonly kind: "gameAbandoned"; readonly playerId?: undefined };

/** A game as an answer showed it. */
export interface Snapshot {
  readonly sequence: number;
  /** Empty until the game has ended. */
  readonly diceSeed: string;
  /** How many moves each seated player had made. */
  readonly moves: Readonly<Record<string, number>>;
  readonly evictedIds: readonly string[];
}

/** All that one client read of a game, across its reconnections. */
interface Stream {
  readonly reader: string;
  readonly afterSequence: number;
  readonly events: Event[];
}

export interface GameHistory {
  readonly id: string;
  /** Empty for an ordinary game. */
  readonly campaignId: string;
  readonly finalCell: number;
  readonly shortestMoves: number;
  readonly turnTimeoutMs: number;
  readonly acknowledgements: Acknowledgement[];
  readonly snapshots: Snapshot[];
  readonly streams: Stream[];
  /** The stored log, read after the run. */
  log: Event[];
}

interface CampaignFigures {
  readonly paidCents: number;
  readonly games: number;
  readonly entries: number;
  readonly players: number;
}

export interface CampaignHistory {
  readonly id: string;
  readonly budgetCents: number;
  readonly prizeTable: { readonly winnerCents: number; readonly bumperCents: readonly number[] };
  /** A day's, or in all. */
  readonly entryLimit: number;
  /** The campaign's day throughout the run. */
  readonly date: string;
  wasToldSpent: boolean;
  /** Read after the run. */
  stored?: {
    readonly isSpent: boolean;
    readonly heldCents: number;
    readonly entriesLeft: Record<string, number>;
    readonly report: CampaignFigures & { readonly days: (CampaignFigures & { readonly date: string })[] };
  };
}

/** A request to the webhook whose signature was right. */
export interface Delivery {
  readonly id: string;
  readonly type: string;
  readonly timestamp: string;
  readonly data: { readonly sequence: number; readonly [field: string]: unknown };
}

export interface LedgerEntry {
  readonly sequence: number;
  readonly time: number;
  readonly gameId: string;
  readonly campaignId: string;
  readonly playerId: string;
  readonly name: string;
  readonly cents: number;
  readonly balanceCents: number;
}

interface Wallet {
  readonly balanceCents: number;
  readonly wins: number;
}

/** What prize-service showed while the faults went on. */
export interface ShownMoney {
  readonly entries: LedgerEntry[];
  readonly wallets: (Wallet & { readonly playerId: string })[];
}

/** A time throughout which no game-service replica can have reached all of Redis. */
export interface Gap {
  readonly start: number;
  readonly end: number;
}

export interface History {
  readonly games: GameHistory[];
  readonly campaigns: CampaignHistory[];
  readonly gaps: Gap[];
  /** When the services had no timers left. Reading a game applies what is due, so nothing was read before this. */
  readonly quietAt: number;
  readonly ledger: LedgerEntry[];
  readonly wallets: Record<string, Wallet>;
  readonly shownMoney: ShownMoney;
  /** prize-service's own recount. */
  readonly audit: { readonly balanced: boolean; readonly paidCents: number; readonly heldGameIds: string[] };
  /** All that the receiver was sent, those that it answered with a 2xx, and the bodies that were wrongly signed. */
  readonly webhook: {
    readonly attempts: Delivery[];
    readonly accepted: Delivery[];
    readonly unverified: string[];
  };
  /** Errors that reached a player although the client retries. */
  readonly clientErrors: string[];
}
