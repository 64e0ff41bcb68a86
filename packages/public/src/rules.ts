// ladders/rules
import * as rules from "@ladders/rules";

export type {
  Analysis,
  Board,
  BoardSpec,
  Command,
  DecisionContext,
  DecisionContext as Circumstances,
  Game,
  GameDice,
  GameSetup,
  GeneratedBoard,
  Ladder,
  Landing,
  MoveRules,
  Overshoot,
  Prize,
  PrizeTable,
  Refusal,
  RefusalReason,
  Seat,
  Snake,
  Solution,
  TableRules,
  ThirdInARow,
  Throw,
} from "@ladders/rules";
export {
  analyzeBoard,
  applyEvent,
  BOARD_NAMES,
  checkBoard,
  diceCommitment,
  fairDice,
  gameDice,
  generateBoard,
  movePiece,
  moveRules,
  namedBoard,
  playMove,
  prizeFor,
  RuleError,
  STANDARD_PRIZE_TABLE,
  STANDARD_RULES,
  solveBoard,
  throwsOfStep,
} from "@ladders/rules";

// Programs keep and build events whose moves have no `throws`, so these types can't require it.
export type Move = rules.KeptMove;
export type GameEvent = rules.GameEvent<Move>;

export interface Decision extends Omit<rules.Decision, "events"> {
  /** To be stored even if the command was refused: what was due has still happened. */
  readonly events: readonly GameEvent[];
}

/** A new, empty lobby and its first event. The board must be valid and winnable. */
export const createGame: (setup: rules.GameSetup, now: number) => Decision = rules.createGame;

/** What a command does to a game. The same game, command and context always give the same decision. */
export const decide: (game: rules.Game, command: rules.Command, context: rules.DecisionContext) => Decision =
  rules.decide;
