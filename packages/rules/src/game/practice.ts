import { type BoardSpec, isStandardSpec } from "../board/board.js";
import { areStandardRules, hasHouseRules, type MoveRules } from "../board/move-rules.js";
import { type DiceScripts, scriptedSeats } from "../dice/game-dice.js";
import { invalidField, RuleError } from "../refusal.js";
import type { GameMode, TableRules } from "./game.js";

/** What the creator of a game asked for, with defaults filled in. */
export interface GameOptions {
  readonly mode: GameMode;
  /** Undefined if the creator gave the board itself. */
  readonly boardSpec: BoardSpec | undefined;
  /** Empty if the server draws it. */
  readonly boardSeed: string;
  readonly rules: MoveRules;
  readonly tableRules?: TableRules | undefined;
  readonly diceScripts: DiceScripts;
  readonly turnTimeoutMs: number;
  readonly payPrizes: boolean | undefined;
}

/** Which of a server's games may pay. */
export interface PayoutPolicy {
  /** A game with any other clock is custom. */
  readonly turnTimeoutMs: number;
  /** Whose games may pay. */
  readonly payingGames: "all" | "operator" | "none";
}

export const BUDGET_SPENT_REASON = "The prize budget has been spent";

/** Why a game is practice; undefined if it pays for as long as the budget lasts. */
export function practiceReason(
  options: GameOptions,
  byOperator: boolean,
  policy: PayoutPolicy,
): string | undefined {
  checkTableRules(options);
  if (usesHouseRules(options)) {
    if (options.payPrizes)
      throw invalidField("pay_prizes", "is not for games with house rules; leave it out");
    return "Games with house rules pay no prizes";
  }

  const custom = customPart(options, policy);
  if (options.payPrizes && custom && !byOperator) {
    throw new RuleError(
      "NOT_ALLOWED",
      `only an operator can make a game with ${custom} pay; leave out pay_prizes`,
      { required_roles: "operator" },
    );
  }
  if (options.payPrizes && options.mode === "turnBased") {
    throw invalidField("pay_prizes", "is only for lockstep games; leave it out");
  }

  if (options.payPrizes === false) return "Its creator turned prizes off";
  if (custom && !options.payPrizes) return `Games with ${custom} pay no prizes`;
  if (policy.payingGames === "none") return "This server pays no prizes";
  if (policy.payingGames === "operator" && !byOperator)
    return "Only games that an operator creates pay prizes here";
  return undefined;
}

/** Throws INVALID_REQUEST for table rules in lockstep, where nobody moves before anybody else. */
function checkTableRules({ mode, tableRules }: Pick<GameOptions, "mode" | "tableRules">): void {
  if (mode !== "turnBased" && hasTableRules(tableRules)) {
    throw invalidField("table_rules", "are only for turn-based games");
  }
}

export function hasTableRules(tableRules: TableRules | undefined): boolean {
  return Boolean(tableRules?.bump || tableRules?.playForPlaces);
}

/** Whether a game has any house rule, for one piece or for the table. Not even an operator can make it pay. */
export function usesHouseRules({ rules, tableRules }: Pick<GameOptions, "rules" | "tableRules">): boolean {
  return hasHouseRules(rules) || hasTableRules(tableRules);
}

/** The first thing that sets a game apart from a standard one. Options are compared by value. */
function customPart(options: GameOptions, policy: PayoutPolicy): string | undefined {
  if (options.mode === "turnBased") return "turn-based play";
  if (!options.boardSpec || !isStandardSpec(options.boardSpec)) return "a custom board";
  if (options.boardSeed !== "") return "a chosen board seed";
  if (!areStandardRules(options.rules)) return "custom move rules";
  if (scriptedSeats(options.diceScripts).length > 0) return "scripted dice";
  if (options.turnTimeoutMs !== policy.turnTimeoutMs) return "a custom turn timeout";
  return undefined;
}
