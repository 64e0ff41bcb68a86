import type { Board } from "../board/board.js";
import type { MoveRules } from "../board/move-rules.js";

export const DEFAULT_SOLO_BOARD = "quick";
export const DEFAULT_SOLO_ROLLS = 6;
export const MAX_SOLO_ROLLS = 30;
export const MAX_SOLO_PRIZES = 30;

export type PrizeKind = "cash" | "code" | "item";

/** All that a game needs to know of a prize. */
export interface PlacedPrize {
  readonly id: string;
  /** None for the consolation, which a game gets if it wins nothing else. */
  readonly cells: readonly number[];
}

export interface SoloPrize extends PlacedPrize {
  readonly title: string;
  readonly titles: Readonly<Record<string, string>>;
  readonly kind: PrizeKind;
  /** What it takes from the budget. */
  readonly cents: number;
  readonly stock?: number | undefined;
}

/** A solo game before its dice are thrown. */
export interface SoloSetup {
  readonly board: Board;
  readonly rules: MoveRules;
  /** The most moves in the game. */
  readonly rolls: number;
  /** Those that are on offer. */
  readonly prizes: readonly PlacedPrize[];
}

export interface SoloTerms extends SoloSetup {
  /** Empty for a board that has no name. */
  readonly boardName: string;
  /** Whether a game starts where that customer's last one ended. */
  readonly keepPlace: boolean;
  readonly prizes: readonly SoloPrize[];
}

/** The game with only these of its prizes on offer. */
export function withOffer(setup: SoloSetup, prizeIds: readonly string[]): SoloSetup {
  const { board, rules, rolls, prizes } = setup;
  return { board, rules, rolls, prizes: prizes.filter(({ id }) => prizeIds.includes(id)) };
}

export function consolationOf({ prizes }: SoloSetup): PlacedPrize | undefined {
  return prizes.find(({ cells }) => cells.length === 0);
}
