import { existsSync } from "node:fs";
import { type GameRecord, parseRecord, RecordError, verifyRecord } from "@ladders/client";
import { decodeText } from "../board-input/decode-text.js";
import { readBytes } from "../board-input/read-input.js";
import type { ClientCommandOptions } from "../commands/client-command.js";
import { printable } from "../printable.js";
import { UsageError } from "../usage-error.js";
import { describeVerdict } from "./describe-verdict.js";
import { downloadRecord } from "./export-record.js";

const MAX_RECORD_BYTES = 200_000_000;

// No game's id looks like this, so a mistyped path is reported as one.
const PATH = /^-$|[./\\]/;

export async function verify(source: string, options: ClientCommandOptions): Promise<void> {
  const isFile = PATH.test(source) || existsSync(source);
  const record = await (isFile ? readRecord(source) : downloadRecord(source, options));
  const verdict = verifyRecord(record);

  const { id: gameId, diceCommitment } = record.game;
  if (options.json) console.log(JSON.stringify({ gameId, diceCommitment, ...verdict }));
  else console.log(describeVerdict(record, verdict).map(printable).join("\n"));

  if (!verdict.valid) process.exitCode = 1;
}

async function readRecord(file: string): Promise<GameRecord> {
  const { text, notes } = decodeText(await readBytes(file, MAX_RECORD_BYTES, "record"));
  for (const note of notes) console.error(`note: ${note}`);

  try {
    return parseRecord(text);
  } catch (error) {
    throw error instanceof RecordError ? new UsageError(error.message) : error;
  }
}
