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
  | { readonly kind: "gameAbandoned" | "gameFinished"; readonly playerId?: undefined };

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
  /** Whether an operator asked to cancel it with `void_prizes`. */
  wasVoided?: boolean;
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
  /** Read when its stranded holds had had their time, and before anybody ended its lobbies. */
  entriesLeftUnaided?: Record<string, number>;
  /** Read after the run. */
  stored?: {
    readonly isSpent: boolean;
    readonly heldCents: number;
    readonly entriesLeft: Record<string, number>;
    readonly report: CampaignFigures & { readonly days: (CampaignFigures & { readonly date: string })[] };
  };
}

export interface SoloPrize {
  readonly id: string;
  readonly kind: "cash" | "code" | "item";
  readonly cents: number;
  readonly stock: number;
  /** Those that were loaded for a prize of that kind. */
  readonly codes?: readonly string[];
}

export interface SoloGame {
  readonly playerId: string;
  readonly number: number;
  readonly time: number;
  readonly clientSeed: string;
  readonly diceSeed: string;
  /** Where the piece started, and where each move left it. */
  readonly cells: readonly number[];
  /** What was on offer. */
  readonly prizeIds: readonly string[];
  /** Empty if nothing was won. */
  readonly prizeId: string;
  readonly code: string;
}

export interface SoloCampaignHistory {
  readonly id: string;
  readonly budgetCents: number;
  readonly prizes: readonly SoloPrize[];
  /** A day's, or in all. Without it, customers have only what they were granted. */
  readonly entryLimit?: number;
  readonly grants: { readonly playerId: string; readonly count: number; revokedCount: number }[];
  /** Every game that PlaySolo answered with, repeats included. */
  readonly answers: SoloGame[];
  wasToldSpent: boolean;
  /** Read after the run. */
  stored?: {
    readonly games: SoloGame[];
    readonly entriesLeft: Record<string, number>;
    /** `given` is in the order of the prizes. */
    readonly report: CampaignFigures & { readonly given: number[] };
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
  readonly currency: string;
  readonly cents: number;
  readonly balanceCents: number;
  /** These three are empty, or 0, unless it is a solo game's prize. */
  readonly prizeId: string;
  readonly prizeCents: number;
  readonly code: string;
}

export interface Wallet {
  readonly playerId: string;
  readonly currency: string;
  readonly balanceCents: number;
  readonly wins: number;
}

/** What prize-service showed while the faults went on. */
export interface ShownMoney {
  readonly entries: LedgerEntry[];
  readonly wallets: Wallet[];
}

export interface Period {
  readonly start: number;
  readonly end: number;
}

/** A hold, from when it was first seen until it was last seen. */
export interface Hold {
  readonly gameId: string;
  readonly playerId: string;
  readonly start: number;
  end: number;
}

export interface History {
  readonly games: GameHistory[];
  readonly campaigns: CampaignHistory[];
  readonly soloCampaigns: SoloCampaignHistory[];
  readonly holds: Hold[];
  /** Times throughout which no game-service replica can have reached all of Redis. */
  readonly gaps: Period[];
  /** Times in which some part of game-service, prize-service or Redis was dead or frozen. */
  readonly disruptions: Period[];
  /** When the services had no timers left. Reading a game applies what is due, so nothing was read before this. */
  readonly quietAt: number;
  readonly ledger: LedgerEntry[];
  readonly wallets: Wallet[];
  readonly shownMoney: ShownMoney;
  /** prize-service's own recount. */
  readonly audit: {
    readonly balanced: boolean;
    readonly totals: { readonly currency: string; readonly paidCents: number }[];
    readonly heldGameIds: string[];
  };
  /** All that the receiver was sent, those that it answered with a 2xx, and the bodies that were wrongly signed. */
  readonly webhook: {
    readonly attempts: Delivery[];
    readonly accepted: Delivery[];
    readonly unverified: string[];
  };
  /** Errors that reached a player although the client retries. */
  readonly clientErrors: string[];
}
