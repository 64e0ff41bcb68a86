import type { Command } from "commander";
import { addClientCommand, type ClientCommandOptions } from "./client-command.js";

const HELP = `
Example:
  ladders export GAME > game.json`;

export function addExportCommand(program: Command): void {
  addClientCommand(
    program,
    "export <game>",
    "print the record of a game that has ended, as JSON",
    HELP,
  ).action(async (gameId: string, options: ClientCommandOptions) => {
    const { exportRecord } = await import("../record/export-record.js");
    await exportRecord(gameId, options);
  });
}
