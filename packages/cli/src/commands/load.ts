import { once, setMaxListeners } from "node:events";
import { MAX_SEATS, MIN_PLAYERS } from "@ladders/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { adviceOn, formatProgress, formatReport, type LoadReport, reportSoFar } from "../load/report.js";
import { type LoadOptions, type Run, startStats } from "../load/run.js";
import { chooseTokenSource, type TokenSource } from "../load/token-source.js";
import { runWorker } from "../load/worker.js";
import { wholeNumber } from "../options.js";
import { addServerOptions, serverAddresses, withServer } from "../remote/server.js";
import { stopSignal } from "../stop-signal.js";
import { plural } from "../text.js";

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

const PROGRESS_INTERVAL_MS = 2000;
const CALL_TIMEOUT_MS = 15_000;

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--games <count>", "stop after this many games", wholeNumber(1, 1_000_000))
    .option("--seconds <count>", "stop after this long", wholeNumber(1, 86_400))
    .option("--concurrency <count>", "how many games run at once", wholeNumber(1, 10_000), 20)
    .option("--players <count>", "how many players a game has", wholeNumber(MIN_PLAYERS, MAX_SEATS), 4)
    .option("--think-ms <most>", "wait from 0 to this long before each roll", wholeNumber(0, 60_000), 0)
    .option("--unary", "play by Roll and WatchGame, and not on a Play stream")
    .addOption(
      new Option("--socket <url>", "play on WebSockets, as browsers do: a gateway's or game-service's")
        .argParser(parseSocketUrl)
        .conflicts("unary"),
    )
    .option("--pay-prizes", "play for prize money, which stays in the ledger for good (default: practice)")
    .option("--guests", "sign up guests even if the secret is at hand")
    .option("--json", "print the report as JSON")
    .action((options: LoadOptions) =>
      runLoad(options.games ? options : { seconds: DEFAULT_SECONDS, ...options }),
    );
}

function parseSocketUrl(text: string): string {
  if (/^(http|ws)s?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("Give a URL such as ws://127.0.0.1:7400.");
}

async function runLoad(options: LoadOptions): Promise<void> {
  const report = await withServer(options, async (client) =>
    measure(options, await chooseTokenSource(client, options.guests ?? false)),
  );

  console.log(options.json ? JSON.stringify(report) : formatReport(report));
  for (const advice of adviceOn(report)) console.error(advice);
  if (report.errors.length > 0) process.exitCode = 1;
}

async function measure(options: LoadOptions, tokens: TokenSource): Promise<LoadReport> {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = () => controller.abort();
  setMaxListeners(0, signal);
  stopSignal().addEventListener("abort", stop);
  if (options.seconds) setTimeout(stop, options.seconds * 1000).unref();

  const server = { ...serverAddresses(options), socket: options.socket, timeoutMs: CALL_TIMEOUT_MS };
  const workerCount = Math.min(options.concurrency, options.games ?? options.concurrency);
  const who = tokens.kind === "guests" ? "as guests" : "with minted tokens";
  console.error(`Playing ${plural(workerCount, "game")} at a time on ${server.game}, ${who}`);

  const run = { options, tokens, stats: startStats(), signal };
  const progress = showProgress(run);
  const workers = Promise.all(Array.from({ length: workerCount }, () => runWorker(run, server)));

  try {
    await Promise.race([workers, once(signal, "abort")]);
    // Leaving the unfinished games comes after, and is no part of the figures.
    return reportSoFar(run);
  } finally {
    clearInterval(progress);
    stop();
    await workers;
  }
}

function showProgress(run: Run): NodeJS.Timeout {
  let before = { moves: 0, seconds: 0 };

  return setInterval(() => {
    const report = reportSoFar(run);
    console.error(formatProgress(report, before));
    before = report;
  }, PROGRESS_INTERVAL_MS);
}
