import type { Command } from "commander";
import { addClientCommand, type ClientCommandOptions } from "./client-command.js";

const HELP = `
Examples:
  ladders watch GAME
  ladders watch GAME --json | jq .event.moved`;

export function addWatchCommand(program: Command): void {
  addClientCommand(program, "watch <game>", "follow a game to its end", HELP)
    .option("--json", "print the game and then each event, a line of JSON each")
    .action(async (gameId: string, options: ClientCommandOptions) => {
      const { watch } = await import("../player/watch.js");
      await watch(gameId, options);
    });
}
