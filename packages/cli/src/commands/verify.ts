import { existsSync } from "node:fs";
import {
  type GameRecord,
  parseRecord,
  type proto,
  RecordError,
  verifyRecord,
  verifySoloGame,
} from "@ladders/client";
import type { Command } from "commander";
import { parseId } from "../options.js";
import { readText } from "../read-file.js";
import { describeVerdict, downloadRecord } from "../remote/record.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import {
  describeSoloVerdict,
  downloadSoloGame,
  isSoloGameId,
  parseSoloGames,
} from "../remote/solo-record.js";
import { printable } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `
A file, or - for standard input, is checked with no server. Exits with 1 if the record is wrong.
A solo game is named solo:CAMPAIGN:NUMBER, or by its id in the ledger. It needs its player's token in
LADDERS_TOKEN, or --player and a token of support's.

Examples:
  ladders verify GAME
  ladders verify game.json
  ladders verify solo:spring:3 --player user-1042`;

const MAX_RECORD_BYTES = 200_000_000;

// No game's id looks like this, so a mistyped path is reported as one.
const PATH = /^-$|[./\\]/;

interface VerifyOptions extends ClientOptions {
  readonly player?: string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<game-or-file>")
    .option("--player <id>", "whose solo game it is", parseId)
    .option("--json", "print the verdict as JSON")
    .action(verify);
}

async function verify(source: string, options: VerifyOptions): Promise<void> {
  if (isSoloGameId(source))
    return checkSoloGames([await downloadSoloGame(source, options.player, options)], options);

  const isFile = PATH.test(source) || existsSync(source);
  if (!isFile) return checkRecord(await downloadRecord(source, options), options);

  const text = await readText(source, MAX_RECORD_BYTES, "record");
  const soloGames = parseSoloGames(text);
  return soloGames ? checkSoloGames(soloGames, options) : checkRecord(readRecord(text), options);
}

function checkRecord(record: GameRecord, { json }: VerifyOptions): void {
  const verdict = verifyRecord(record);

  const { id: gameId, diceCommitment } = record.game;
  if (json) console.log(JSON.stringify({ gameId, diceCommitment, ...verdict }));
  else console.log(describeVerdict(record, verdict).map(printable).join("\n"));

  if (!verdict.valid) process.exitCode = 1;
}

function checkSoloGames(games: readonly proto.SoloGame[], { json }: VerifyOptions): void {
  if (games.length === 0) throw new UsageError("the file has no game to check");

  for (const game of games) {
    const verdict = verifySoloGame(game);

    const { playerId, number, diceCommitment } = game;
    if (json) console.log(JSON.stringify({ playerId, number, diceCommitment, ...verdict }));
    else console.log(describeSoloVerdict(game, verdict).map(printable).join("\n"));

    if (!verdict.valid) process.exitCode = 1;
  }
}

function readRecord(text: string): GameRecord {
  try {
    return parseRecord(text);
  } catch (error) {
    throw error instanceof RecordError ? new UsageError(error.message) : error;
  }
}
