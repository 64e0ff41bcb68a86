import { once } from "node:events";
import { createLogger, type Environment, readServerSettings, startTracing } from "@ladders/service-kit";
import type { Command } from "commander";
import { dataFolder } from "../data-folder.js";
import { addListenOptions, type ListenOptions } from "../options.js";
import type { ServiceName } from "../serve/services.js";
import { type LocalServices, startLocally } from "../serve/start-locally.js";
import { misspeltSettings } from "../setting-names.js";
import { stopSignal } from "../stop-signal.js";
import { printable, quoteForShell } from "../text.js";

const HELP = `
Settings are environment variables. Without LADDERS_REDIS_URL or LADDERS_REDIS_SENTINELS a private Redis
is run, and without LADDERS_TOKEN_SECRET a secret is made. Both are kept in LADDERS_DATA_DIR
(~/.local/share/ladders). Logs go to stderr as JSON lines.

Examples:
  ladders serve
  ladders serve --port-base 0 --json     (any free ports)
  LADDERS_REDIS_URL=redis://10.0.0.5 ladders serve game --host 0.0.0.0`;

const FIRST_CALLS = [
  { service: "game", request: '{"name": "Ada"}', method: "ladders.game.v1.GameService/CreatePlayer" },
  { service: "board", request: "{}", method: "ladders.board.v1.BoardService/GenerateBoard" },
  { service: "prize", request: "{}", method: "ladders.prize.v1.PrizeService/GetPrizeTable" },
] as const;

interface ServeOptions extends ListenOptions {
  readonly json?: boolean;
}

export function define(command: Command): void {
  addListenOptions(command)
    .option("--json", "once ready, print the addresses as one line of JSON")
    .addHelpText("after", HELP)
    .action(serve);
}

/** Runs the services until the process is asked to end. */
async function serve(services: readonly ServiceName[], options: ServeOptions): Promise<void> {
  const { host, portBase, json } = options;
  const signal = stopSignal();
  const stopRequested = once(signal, "abort").then(() => undefined);

  const log = createLogger("ladders", readServerSettings(process.env).logLevel);
  for (const warning of misspeltSettings(process.env)) log.warn(warning);
  const tracing = await startTracing(log);

  let local: LocalServices;
  try {
    local = await startLocally({ services, host, portBase, env: process.env, signal });
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }

  async function announce(): Promise<Error> {
    await local.ready;
    if (!signal.aborted)
      console.log(json ? JSON.stringify(local.addresses) : readyMessage(local, process.env));
    return local.crashed;
  }

  try {
    const crash = await Promise.race([stopRequested, local.crashed, announce()]);
    if (crash) throw crash;
  } finally {
    await local.stop();
    await tracing?.stop();
    // The socket of a peer that has gone silent would keep the process alive.
    setTimeout(() => process.exit(), 100).unref();
  }
}

/** What a person needs to know once the services are up. `given` is the settings before any were filled in. */
function readyMessage(
  { addresses, env }: Pick<LocalServices, "addresses" | "env">,
  given: Environment,
): string {
  const keptIn = (name: string) => (env[name] && !given[name] ? `kept in ${dataFolder(env)}` : undefined);
  const rows = Object.entries({
    "play in a browser": addresses.web,
    "board-service": addresses.board,
    "game-service": addresses.game,
    "its WebSocket": addresses.socket,
    "prize-service": addresses.prize,
    metrics: addresses.metrics,
    "private Redis": keptIn("LADDERS_REDIS_URL"),
    "token secret": keptIn("LADDERS_TOKEN_SECRET"),
  }).flatMap(([label, value]) => (value ? [`  ${label.padEnd(19)}${value}`] : []));

  const lines = ["Ladders is ready. Ctrl-C stops it.", "", ...rows, ...firstCall(addresses, env)];
  return lines.map(printable).join("\n");
}

function firstCall(addresses: LocalServices["addresses"], env: Environment): string[] {
  for (const { service, request, method } of FIRST_CALLS) {
    const address = addresses[service];
    if (!address) continue;

    const target = address.replace("https://", "");
    const trust = env.LADDERS_TLS_CA_FILE ? ["-cacert", env.LADDERS_TLS_CA_FILE] : [];
    const words = [
      "grpcurl",
      ...(target === address ? ["-plaintext"] : trust),
      "-d",
      request,
      target,
      method,
    ];
    return ["", "Try a call:", `  ${words.map(quoteForShell).join(" ")}`];
  }
  return [];
}
