import { type Command, Option } from "commander";
import type { GamesOptions } from "../player/list-games.js";
import { wholeNumber } from "./board-options.js";
import { addClientCommand } from "./client-command.js";

const HELP = `
Examples:
  ladders games --status lobby
  ladders games --mine --name Ada`;

export function addGamesCommand(program: Command): void {
  addClientCommand(program, "games", "list games, newest first", HELP)
    .addOption(
      new Option("--status <status>", "only games in this state").choices([
        "lobby",
        "running",
        "finished",
        "abandoned",
      ]),
    )
    .option("--mine", "only your own games, unlisted ones too")
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .option("--limit <count>", "how many to show", wholeNumber(1, 10_000), 20)
    .option("--json", "print the games as JSON")
    .action(async (options: GamesOptions) => {
      const { listGames } = await import("../player/list-games.js");
      await listGames(options);
    });
}
