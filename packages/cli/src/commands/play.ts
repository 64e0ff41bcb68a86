import type { Command } from "commander";
import type { PlayOptions } from "../play/play.js";
import { addBoardOptions } from "./board-options.js";

const HELP = `
At a terminal the game asks for the snakes, the ladders and the players. A file or a pipe gives the same
answers, one to a line, or a board as JSON:

  snakes: 1
  88 16
  ladders: 1
  3 95
  players: 2
  Ann
  Ben

Examples:
  ladders play
  ladders play --random-board --players Ann,Ben
  ladders play game.txt --rolls 3,1,5
  ladders play game.txt --seed friday --dice 2 --overshoot bounce`;

export function addPlayCommand(program: Command): void {
  const command = program
    .command("play")
    .description("play the classic turn-by-turn game, with no server")
    .argument("[file]", "the board and the players (default: stdin)")
    .option("--players <names>", "the players, separated by commas, in place of those in the input")
    .option("--random-board", "play on a generated board")
    .option("--seed <text>", "makes the dice and a random board repeatable")
    .option("--rolls <dice>", "the value of each die in turn, separated by commas")
    .option("--show-overshoots", "also print rolls that overshoot and leave the piece in place");

  addBoardOptions(command)
    .addHelpText("after", HELP)
    .action(async (file: string | undefined, options: PlayOptions) => {
      const { play } = await import("../play/play.js");
      await play(file, options);
    });
}
