import type { Board } from "../board/board.js";
import type { MoveRules } from "../board/move-rules.js";
import type { Payout, PrizeTable } from "../prize/prize.js";

// All times are milliseconds since the epoch.

export type GameMode = "lockstep" | "turnBased";
export type GameStatus = "lobby" | "running" | "finished" | "abandoned";
export type SeatState = "waiting" | "toRoll" | "frozen" | "won" | "left" | "evicted";

export const MIN_PLAYERS = 2;
export const MAX_SEATS = 5;

export const BOT_ID_PREFIX = "house-bot:";

/** Long enough for a person to follow whose piece is moving. Records are checked against it, so it is fixed. */
const BOT_PAUSE_MS = 700;

/** House rules about the other pieces. Only turn-based games have them. */
export interface TableRules {
  /** Whether a throw that ends on another active piece sends that one to the start cell. */
  readonly bump: boolean;
  /** Whether play goes on after the win, until one player is left. */
  readonly playForPlaces: boolean;
}

/** What is fixed when a game is created. */
export interface GameSetup {
  readonly id: string;
  readonly mode: GameMode;
  readonly board: Board;
  readonly rules: MoveRules;
  readonly shortestMoves: number;
  readonly maxSeats: number;
  /** Undefined in a game with no clock. */
  readonly turnTimeoutMs: number | undefined;
  /** 0 if somebody has to start the game. */
  readonly autoStartPlayers: number;
  /** Whether the lobby also starts once it has had enough players for a while. */
  readonly quick: boolean;
  readonly unlisted: boolean;
  /** Undefined in a practice game. */
  readonly prizeTable: PrizeTable | undefined;
  readonly practiceReason: string;
  readonly diceCommitment: string;
  /** The seats whose dice don't come from the seed. */
  readonly scriptedSeats: readonly number[];
  /** The campaign that pays, if one does. */
  readonly campaignId?: string;
  /** The campaign's currency. Older games lack it, and theirs is USD. */
  readonly currency?: string | undefined;
  /** If there are any, only these may join. */
  readonly invitedPlayerIds?: readonly string[];
  readonly tableRules?: TableRules | undefined;
  /** How long a lone player waits in the lobby before a bot joins. Default: for ever. */
  readonly botsAfterMs?: number | undefined;
}

export interface Player {
  readonly playerId: string;
  readonly name: string;
  readonly clientSeed: string;
  /** Whether this is a house bot, whose id means nothing outside its game. Absent for people. */
  readonly bot?: boolean | undefined;
}

export interface Seat extends Player {
  readonly cell: number;
  /** Turns taken, which is what the barrier, retries and prizes count. Dice count throws: see `throwsMade`. */
  readonly moves: number;
  /** Throws beyond the first of each move. Absent while there are none. */
  readonly extraThrows?: number | undefined;
  readonly state: SeatState;
  /** The last moment at which the player may roll; only while they can. */
  readonly deadline: number | undefined;
  /** Kept apart from `state`, since a winner who leaves is still a winner. */
  readonly presence: "active" | "left" | "evicted";
  readonly catchingUp: boolean;
}

/** The fold of a game's events. It never holds a secret: the dice seed enters with the event that ends the game. */
export interface Game {
  readonly setup: GameSetup;
  readonly status: GameStatus;
  readonly seats: readonly Seat[];
  /** One entry for every join, also of those who gave their seat up in the lobby. */
  readonly joinedIds: readonly string[];
  readonly winnerIds: readonly string[];
  /** With `playForPlaces`, those who have reached the final cell, in that order. Absent while there are none. */
  readonly places?: readonly string[] | undefined;
  readonly round: number;
  readonly joinable: boolean;
  readonly autoStartAt: number | undefined;
  readonly createdAt: number;
  readonly startedAt: number | undefined;
  /** The time and the sequence of the last event. */
  readonly updatedAt: number;
  readonly sequence: number;
  readonly diceSeed: string;
  readonly abandonReason: string;
  readonly payouts: readonly Payout[];
  readonly settlementFailure: string;
  /** The operator who cancelled the game, if one did. */
  readonly cancelledBy?: string | undefined;
  /** How an operator made a failed settlement good, if one did. */
  readonly settlementResolution?: string | undefined;
}

export function seatOf(game: Game, playerId: string): Seat | undefined {
  return game.seats.find((seat) => seat.playerId === playerId);
}

export function nextMoveNumber(seat: Seat): number {
  return seat.moves + 1;
}

export function throwsMade({ moves, extraThrows = 0 }: Seat): number {
  return moves + extraThrows;
}

export function activeSeats(game: Game): Seat[] {
  return game.seats.filter((seat) => seat.presence === "active");
}

export function isBotId(playerId: string): boolean {
  return playerId.startsWith(BOT_ID_PREFIX);
}

export function hasActivePerson(game: Game): boolean {
  return game.seats.some((seat) => seat.presence === "active" && !seat.bot);
}

export function botsToRoll(game: Game): Seat[] {
  return game.seats.filter((seat) => seat.bot && seat.state === "toRoll");
}

/**
 * When a bot will next move, or join a lone player, if nothing else happens first. The wait counts from the last
 * event, so that people can follow the game, and so it only ever moves later.
 */
export function botsDueAt(game: Game): number | undefined {
  const { status, seats, joinable, setup, updatedAt } = game;
  if (status !== "lobby") return botsToRoll(game).length > 0 ? updatedAt + BOT_PAUSE_MS : undefined;

  const isAlone = seats.length === 1 && joinable && hasActivePerson(game);
  return isAlone && setup.botsAfterMs !== undefined ? updatedAt + setup.botsAfterMs : undefined;
}

export function hasEnded(game: Game): boolean {
  return game.status === "finished" || game.status === "abandoned";
}

/** The winners who get the prize, if the game pays. A bot's goes to nobody. */
export function prizeWinners({ seats, winnerIds }: Game): Seat[] {
  return seats.filter((seat) => !seat.bot && winnerIds.includes(seat.playerId));
}

/** Whether the game has winners who are owed money. */
export function isUnpaid(game: Game): boolean {
  const isPaid = game.payouts.length > 0 || game.settlementResolution !== undefined;
  const hasPrize = game.status === "finished" && game.setup.prizeTable !== undefined;
  return hasPrize && !isPaid && prizeWinners(game).length > 0;
}

export function awaitsSettlement(game: Game): boolean {
  return isUnpaid(game) && game.settlementFailure === "";
}

/** Whether nothing more will happen in the game, unless an operator resolves a failed settlement. */
export function isClosed(game: Game): boolean {
  return hasEnded(game) && !awaitsSettlement(game);
}
