import {
  MAX_DICE_COUNT,
  MAX_DICE_FACES,
  MAX_SIZE,
  MIN_SIZE,
  type MoveRules,
  moveRules,
  type Overshoot,
} from "@ladders/rules";
import { type Command, InvalidArgumentError } from "commander";
import { wholeNumber } from "../options.js";

/** Each overrides what the input says. */
export interface BoardOptions {
  readonly size?: number;
  readonly overshoot?: Overshoot;
  readonly dice?: number;
  readonly faces?: number;
  readonly singleJump?: boolean;
}

/** The options that `play` and all the board tools share. */
export function addBoardOptions(command: Command): Command {
  return command
    .option("--size <cells>", "the final cell (default: 100)", wholeNumber(MIN_SIZE, MAX_SIZE))
    .option(
      "--overshoot <rule>",
      "on a roll past the final cell: stay, bounce or win (default: stay; win with several dice)",
      parseOvershoot,
    )
    .option("--dice <count>", "how many dice make a roll (default: 1)", wholeNumber(1, MAX_DICE_COUNT))
    .option("--faces <count>", "how many faces a die has (default: 6)", wholeNumber(1, MAX_DICE_FACES))
    .option("--single-jump", "take one snake or ladder a move at most, where they would chain");
}

function parseOvershoot(text: string): string {
  if (/^(stay|bounce|win)$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError("It must be stay, bounce or win.");
}

/** The move rules of the options, over those of the input. */
export function rulesOf(options: BoardOptions, given: Partial<MoveRules> = {}): MoveRules {
  return moveRules({
    overshoot: options.overshoot ?? given.overshoot,
    singleJump: options.singleJump ?? given.singleJump,
    diceCount: options.dice ?? given.diceCount,
    diceFaces: options.faces ?? given.diceFaces,
  });
}
