// How long a game lasts. It can take seconds to work out, so the page asks a worker.
import {
  analyzeBoard,
  type Board,
  generateBoard,
  hasEnded,
  MAX_ANALYZED_SIZE,
  type MoveRules,
  type TableRules,
} from "@ladders/rules";
import { LocalGame } from "../device/local-game.js";

const BOARDS_SAMPLED = 8;

// Games are played until one of these is reached.
const MAX_GAMES_PLAYED = 400;
const MAX_MOVES_PLAYED = 60_000;

export interface Question {
  /** Undefined for any generated board of this `size`. */
  readonly board: Board | undefined;
  readonly size: number;
  readonly rules: MoveRules;
  readonly tableRules: TableRules | undefined;
  readonly players: number;
}

export interface Answer {
  readonly rounds: number;
  /** False if it comes from a sample of games or boards. */
  readonly isExact: boolean;
}

export function averageRounds(question: Question): Answer {
  const { board, size, rules, tableRules } = question;
  if (board) {
    // The analysis follows one piece, so it knows nothing of bumps.
    const isExact = board.size <= MAX_ANALYZED_SIZE && !tableRules?.bump;
    return { rounds: isExact ? analyzedRounds(board, question) : playedRounds(board, question), isExact };
  }

  const samples = Array.from({ length: BOARDS_SAMPLED }, (_, seed) => {
    const sample = generateBoard(`${seed}`, { size, tidy: true }, rules).board;
    return tableRules?.bump
      ? playedRounds(sample, question, 1 / BOARDS_SAMPLED)
      : analyzedRounds(sample, question);
  });
  return { rounds: mean(samples), isExact: false };
}

/** The sum, over every round, of the chance that it is played. */
function analyzedRounds(board: Board, { rules, tableRules, players }: Question): number {
  const finishChances = analyzeBoard(board, rules).length?.finishProbabilities ?? [];
  let rounds = 0;
  let home = 0;

  for (const chance of finishChances) {
    home += chance;
    const away = 1 - home;
    // For places, play goes on while two are still on their way; otherwise, while all are.
    rounds += tableRules?.playForPlaces
      ? 1 - home ** players - players * away * home ** (players - 1)
      : away ** players;
  }
  return rounds;
}

function playedRounds(board: Board, { rules, tableRules, players }: Question, effort = 1): number {
  const people = Array.from({ length: players }, (_, index) => `Player ${index + 1}`);
  const lengths: number[] = [];

  for (let moves = 0; lengths.length < effort * MAX_GAMES_PLAYED && moves < effort * MAX_MOVES_PLAYED; ) {
    const diceSeed = lengths.length.toString(16).padStart(4, "0");
    const played = new LocalGame({ board, rules, tableRules, people, bots: 0, diceSeed });
    while (!hasEnded(played.game)) played.move();

    lengths.push(played.game.round);
    moves += played.moves;
  }
  return mean(lengths);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
