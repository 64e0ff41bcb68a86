import { MAX_SEATS, MIN_PLAYERS } from "@ladders/rules";
import type { Command } from "commander";
import { wholeNumber } from "./board-options.js";
import { addClientCommand, type ClientCommandOptions } from "./client-command.js";

export interface LoadOptions extends ClientCommandOptions {
  readonly games?: number;
  readonly seconds?: number;
  readonly concurrency: number;
  readonly players: number;
  readonly thinkMs: number;
  readonly unary?: boolean;
  readonly payPrizes?: boolean;
  readonly guests?: boolean;
}

const DEFAULT_SECONDS = 30;

const HELP = `
Plays unlisted standard games, with a connection for each player, until --games or --seconds runs out
(with neither, for ${DEFAULT_SECONDS} s) or until Ctrl-C. It exits with 1 if there was any error. The games
are stored like any others, and count towards the server's LADDERS_MAX_STORED_GAMES until they expire.

Tokens are minted with LADDERS_TOKEN_SECRET, or else with the secret of a local server. Without a secret
the players sign up as guests, whom the server's rate limits hold back.

Examples:
  ladders load
  ladders load --concurrency 200 --think-ms 1000 --seconds 60
  ladders load --games 500 --players 5 --json`;

export function addLoadCommand(program: Command): void {
  addClientCommand(program, "load", "play many games at once, and measure the server", HELP)
    .option("--games <count>", "stop after this many games", wholeNumber(1, 1_000_000))
    .option("--seconds <count>", "stop after this long", wholeNumber(1, 86_400))
    .option("--concurrency <count>", "how many games run at once", wholeNumber(1, 10_000), 20)
    .option("--players <count>", "how many players a game has", wholeNumber(MIN_PLAYERS, MAX_SEATS), 4)
    .option("--think-ms <most>", "wait from 0 to this long before each roll", wholeNumber(0, 60_000), 0)
    .option("--unary", "play by Roll and WatchGame, as browsers do, and not on a Play stream")
    .option("--pay-prizes", "play for prize money, which stays in the ledger for good (default: practice)")
    .option("--guests", "sign up guests even if the secret is at hand")
    .option("--json", "print the report as JSON")
    .action(async (options: LoadOptions) => {
      const { runLoad } = await import("../load/run-load.js");
      await runLoad(options.games ? options : { seconds: DEFAULT_SECONDS, ...options });
    });
}
