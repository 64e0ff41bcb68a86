import type { Command } from "commander";
import { addClientCommand, type ClientCommandOptions } from "./client-command.js";

const HELP = `
A file, or - for standard input, is checked with no server. Exits with 1 if the record is wrong.

Examples:
  ladders verify GAME
  ladders verify game.json`;

export function addVerifyCommand(program: Command): void {
  addClientCommand(program, "verify <game-or-file>", "check a game's dice, moves, barrier and prizes", HELP)
    .option("--json", "print the verdict as JSON")
    .action(async (source: string, options: ClientCommandOptions) => {
      const { verify } = await import("../record/verify.js");
      await verify(source, options);
    });
}
