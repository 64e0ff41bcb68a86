import { existsSync } from "node:fs";
import { type GameRecord, parseRecord, RecordError, verifyRecord } from "@ladders/client";
import type { Command } from "commander";
import { readText } from "../read-file.js";
import { describeVerdict, downloadRecord } from "../remote/record.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { printable } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `
A file, or - for standard input, is checked with no server. Exits with 1 if the record is wrong.

Examples:
  ladders verify GAME
  ladders verify game.json`;

const MAX_RECORD_BYTES = 200_000_000;

// No game's id looks like this, so a mistyped path is reported as one.
const PATH = /^-$|[./\\]/;

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<game-or-file>")
    .option("--json", "print the verdict as JSON")
    .action(verify);
}

async function verify(source: string, options: ClientOptions): Promise<void> {
  const isFile = PATH.test(source) || existsSync(source);
  const record = await (isFile ? readRecord(source) : downloadRecord(source, options));
  const verdict = verifyRecord(record);

  const { id: gameId, diceCommitment } = record.game;
  if (options.json) console.log(JSON.stringify({ gameId, diceCommitment, ...verdict }));
  else console.log(describeVerdict(record, verdict).map(printable).join("\n"));

  if (!verdict.valid) process.exitCode = 1;
}

async function readRecord(file: string): Promise<GameRecord> {
  const text = await readText(file, MAX_RECORD_BYTES, "record");

  try {
    return parseRecord(text);
  } catch (error) {
    throw error instanceof RecordError ? new UsageError(error.message) : error;
  }
}
