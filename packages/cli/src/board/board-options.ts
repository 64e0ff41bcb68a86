// The flags that choose a board and its rules, for `play`, the board tools and `join`.
import {
  BOARD_NAMES,
  type BoardName,
  checkBoard,
  checkMoveRules,
  MAX_DICE_COUNT,
  MAX_DICE_FACES,
  MAX_SIZE,
  MIN_SIZE,
  type MoveRules,
  moveRules,
  namedBoard,
  type Overshoot,
  RuleError,
  type TableRules,
  type ThirdInARow,
} from "@ladders/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../options.js";
import { UsageError } from "../usage-error.js";

/** Each overrides what the input says. */
export interface BoardOptions {
  readonly board?: BoardName;
  readonly size?: number;
  readonly overshoot?: Overshoot;
  readonly dice?: number;
  readonly faces?: number;
  readonly singleJump?: boolean;
  readonly rollAgain?: boolean;
  readonly thirdInARow?: ThirdInARow;
  readonly entryRolls?: readonly number[];
}

export interface TableOptions {
  readonly bump?: boolean;
  readonly places?: boolean;
}

/** The rules name fields of the API, which here are flags. */
const FLAGS: Readonly<Record<string, string>> = {
  "spec.seed": "--seed",
  "spec.snake_count": "--snakes",
  "spec.ladder_count": "--ladders",
  "spec.tidy": "--tidy",
  spec: "these options",
  "rules.overshoot": "--overshoot",
  "rules.roll_again": "--roll-again",
  "rules.third_in_a_row": "--third-in-a-row",
  "rules.entry_rolls": "--entry-rolls",
};

/** The options that `play` and all the board tools share. */
export function addBoardOptions(command: Command): Command {
  command
    .option("--size <cells>", "the final cell (default: 100)", wholeNumber(MIN_SIZE, MAX_SIZE))
    .option(
      "--overshoot <rule>",
      "on a roll past the final cell: stay, bounce or win (default: stay; win with several dice)",
      oneOf({ stay: "stay", bounce: "bounce", win: "win" }),
    )
    .option("--dice <count>", "how many dice make a roll (default: 1)", wholeNumber(1, MAX_DICE_COUNT))
    .option("--faces <count>", "how many faces a die has (default: 6)", wholeNumber(1, MAX_DICE_FACES))
    .option("--single-jump", "take one snake or ladder a throw at most, where they would chain");

  return addHouseRuleOptions(command);
}

/** For a board tool that reads a board. */
export function addBoardSource(command: Command): Command {
  command
    .argument("[files...]", "the board, as JSON, YAML, CSV or text, in one file or several (default: stdin)")
    .addOption(boardNameOption());
  return addBoardOptions(command);
}

/** The house rules for one piece. */
export function addHouseRuleOptions(command: Command): Command {
  return command
    .option("--roll-again", "throw again after a six: the highest face of one die, or equal faces of several")
    .option(
      "--third-in-a-row <rule>",
      "with --roll-again, a third six: start (go back there), cancel (the whole move) or end (the move)",
      oneOf<ThirdInARow>({ start: "backToStart", cancel: "cancelMove", end: "endMove" }),
    )
    .option("--entry-rolls <rolls>", "the only rolls that leave the start, such as 1,6", parseEntryRolls);
}

/** The house rules between the players of a turn-based game. */
export function addTableOptions(command: Command): Command {
  return command
    .option("--bump", "a throw that ends on another piece sends that one back to the start")
    .option("--places", "play on after the win, until one player is left");
}

export function boardNameOption(): Option {
  return new Option("--board <name>", `a well-known board: ${BOARD_NAMES.join(" or ")}`)
    .argParser(oneOf(Object.fromEntries(BOARD_NAMES.map((name) => [name, name]))))
    .conflicts(["size", "randomBoard", "tidy"]);
}

export function tidyOption(): Option {
  return new Option("--tidy", "generate a board whose snakes and ladders keep out of each other's way");
}

/** The move rules of the options, over those of the input. Rules that don't fit together are refused. */
export function rulesOf(options: BoardOptions, given: Partial<MoveRules> = {}): MoveRules {
  const rules = moveRules({
    overshoot: options.overshoot ?? given.overshoot,
    singleJump: options.singleJump ?? given.singleJump,
    diceCount: options.dice ?? given.diceCount,
    diceFaces: options.faces ?? given.diceFaces,
    rollAgain: options.rollAgain ?? given.rollAgain,
    thirdInARow: options.thirdInARow ?? given.thirdInARow,
    entryRolls: options.entryRolls ?? given.entryRolls,
  });

  namingFlags(() => checkMoveRules(rules));
  return rules;
}

/** Even a well-known board may not fit the rules: large dice could bounce off it. */
export function withNamedBoard(name: BoardName, rules: MoveRules) {
  const board = namedBoard(name);
  checkBoard(board, rules);
  return { board, rules };
}

/** Undefined if there are none. */
export function tableRulesOf({ bump = false, places = false }: TableOptions): TableRules | undefined {
  return bump || places ? { bump, playForPlaces: places } : undefined;
}

/** Calls the rules, and words what they refuse for the command line. */
export function namingFlags<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;

    const { field = "" } = error.metadata;
    throw new UsageError(error.message.replace(field, FLAGS[field] ?? field));
  }
}

function oneOf<Value>(choices: Readonly<Record<string, Value>>): (text: string) => Value {
  return (text) => {
    const choice = Object.entries(choices).find(([word]) => word === text.toLowerCase());
    if (choice) return choice[1];

    const words = Object.keys(choices);
    throw new InvalidArgumentError(`It must be ${words.slice(0, -1).join(", ")} or ${words.at(-1)}.`);
  };
}

function parseEntryRolls(text: string, earlier: readonly number[] = []): number[] {
  const rolls = text.trim().split(/[\s,;]+/);
  if (rolls.every((roll) => /^\d+$/.test(roll))) return [...earlier, ...rolls.map(Number)];
  throw new InvalidArgumentError("It must be rolls separated by commas, such as 1,6.");
}
