import { MAX_SEATS, MIN_PLAYERS } from "@ladders/rules";
import type { Command } from "commander";
import type { JoinOptions } from "../player/join.js";
import { wholeNumber } from "./board-options.js";
import { addClientCommand } from "./client-command.js";

const HELP = `
Enter rolls, or starts a game that is waiting for that. q quits and keeps your seat; L gives it up.
Without a terminal, each line of input is an Enter. You play as a guest whose token is kept in
~/.config/ladders, unless LADDERS_TOKEN is set.

Examples:
  ladders join --name Ada
  ladders join --new --players 3
  ladders join GAME --name Ben --auto`;

export function addJoinCommand(program: Command): void {
  addClientCommand(
    program,
    "join [game]",
    "play on a server: in the given game, your live one, or a quick one",
    HELP,
  )
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .option("--new", "create a game to invite friends to")
    .option(
      "--players <count>",
      "with --new: start once this many have joined (default: on Enter; 2 with --auto)",
      wholeNumber(MIN_PLAYERS, MAX_SEATS),
    )
    .option("--unlisted", "with --new: leave the game out of public lists")
    .option("--auto", "roll as soon as you may")
    .option("--json", "print the game and then each event, a line of JSON each")
    .action(async (gameId: string | undefined, options: JoinOptions) => {
      const { join } = await import("../player/join.js");
      await join(gameId, options);
    });
}
