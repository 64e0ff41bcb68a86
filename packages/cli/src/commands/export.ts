import { formatRecord } from "@ladders/client";
import type { Command } from "commander";
import { downloadRecord } from "../remote/record.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";

const HELP = `
Example:
  ladders export GAME > game.json`;

export function define(command: Command): void {
  addServerOptions(command, HELP).argument("<game>").action(exportRecord);
}

async function exportRecord(gameId: string, options: ClientOptions): Promise<void> {
  process.stdout.write(formatRecord(await downloadRecord(gameId, options)));
}
