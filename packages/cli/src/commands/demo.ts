import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, signUp } from "@ladders/client";
import type { Environment } from "@ladders/service-kit";
import type { Command } from "commander";
import { tokenSigner } from "../data-folder.js";
import { PlayerThread } from "../demo/player-thread.js";
import { NAMES } from "../demo/scenario.js";
import { showGame } from "../demo/show-game.js";
import { mintOperatorToken } from "../remote/as-operator.js";
import { type LocalServices, startLocally } from "../serve/start-locally.js";
import { stopSignal } from "../stop-signal.js";

const HELP = `
It takes free ports and a temporary Redis, so it can run beside a server. It ignores that server's settings,
and never touches its data.

Example:
  ladders demo`;

const CALL_TIMEOUT_MS = 120_000;

export function define(command: Command): void {
  command.addHelpText("after", HELP).action(demo);
}

async function demo(): Promise<void> {
  const signal = stopSignal();
  const stopped = once(signal, "abort").then(() => new Error("the demo was stopped"));

  const folder = mkdtempSync(join(tmpdir(), "ladders-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

  const env = demoSettings(folder);
  console.error("Starting board-service, game-service and prize-service, on a temporary Redis...");

  const local = await startLocally({
    services: ["board", "prize", "game"],
    host: "127.0.0.1",
    portBase: 0,
    env,
    signal,
  });
  try {
    await playOn(local, Promise.race([stopped, local.crashed]));
  } finally {
    await local.stop();
  }
}

/** On a real server's Redis, these services would pay into its ledger, and delete its games by their own settings. */
function demoSettings(folder: string): Environment {
  const kept = Object.entries(process.env).filter(([name]) => !name.startsWith("LADDERS_"));
  return {
    ...Object.fromEntries(kept),
    LADDERS_DATA_DIR: folder,
    LADDERS_RATE_LIMITS: "off",
    LADDERS_LOG_LEVEL: process.env.LADDERS_LOG_LEVEL || "error",
  };
}

async function playOn(local: LocalServices, interruption: Promise<Error>): Promise<void> {
  const { board, game, prize } = local.addresses;
  const server = { board, game, prize, timeoutMs: CALL_TIMEOUT_MS };
  const operator = connect({ ...server, token: await mintOperatorToken(tokenSigner(local.env)) });
  const leaving = new AbortController();
  const players: PlayerThread[] = [];

  async function play(): Promise<undefined> {
    await local.ready;
    const guests = await Promise.all(NAMES.map((name) => signUp(operator.withToken(undefined), name)));
    leaving.signal.throwIfAborted();

    console.error(`Starting ${NAMES.length} players, each a thread with its own connection...\n`);
    players.push(...guests.map((guest) => new PlayerThread(guest, server)));
    await Promise.all(players.map(({ ready }) => ready));
    await showGame(operator, players, leaving.signal);
  }

  try {
    const failure = await Promise.race([play(), interruption]);
    if (failure) throw failure;
  } finally {
    leaving.abort();
    await Promise.all(players.map((player) => player.stop()));
    operator.close();
  }
}
