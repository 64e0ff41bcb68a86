import type { Command } from "commander";
import type { CancelOptions } from "../operator/cancel.js";
import { addClientCommand, OPERATOR_HELP } from "./client-command.js";

const HELP = `${OPERATOR_HELP}

Example:
  ladders cancel GAME --reason "The promotion has closed"`;

export function addCancelCommand(program: Command): void {
  addClientCommand(program, "cancel <game>", "abandon a game that hasn't ended, with no winner", HELP)
    .option("--reason <text>", "why, for the game's public log")
    .option("--json", "print the abandoned game as JSON")
    .action(async (gameId: string, options: CancelOptions) => {
      const { cancel } = await import("../operator/cancel.js");
      await cancel(gameId, options);
    });
}
