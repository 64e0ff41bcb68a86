// Calling a running server: where it is, the token that was given, and paged lists.

import { connect, type LaddersClient } from "@ladders/client";
import { unwrapToken } from "@ladders/contracts";
import { DIAL_SETTINGS, formatAddress, readSettings } from "@ladders/service-kit";
import type { Command } from "commander";
import { parseHost, parsePortBase } from "../options.js";
import { DEFAULT_PORT_BASE, PORT_OFFSETS } from "../serve/services.js";
import { UsageError } from "../usage-error.js";

const SERVER_HELP = `
Without --host and --port-base, the server is at LADDERS_GAME_ADDRESS and LADDERS_PRIZE_ADDRESS, or else
on this machine.`;

// Somebody is waiting to hear that the server is down. Streams wait for it without limit.
const CALL_TIMEOUT_MS = 5000;

export const TOKEN_SHAPE = /^[\w-]+\.[\w-]+\.[\w-]*$/;

/** The server lowers this to its own limit. */
export const MAX_PAGE_SIZE = 1000;

export interface ServerOptions {
  readonly host?: string;
  readonly portBase?: number;
}

export interface ClientOptions extends ServerOptions {
  readonly json?: boolean;
}

interface PageRequest {
  readonly pageSize: number;
  readonly pageToken: string;
}

/** Adds the options and the help of a command that talks to a running server. */
export function addServerOptions(command: Command, help: string): Command {
  return command
    .option("--host <address>", "the server's host (default: 127.0.0.1)", parseHost)
    .option("--port-base <N>", `the server's --port-base (default: ${DEFAULT_PORT_BASE})`, parsePortBase)
    .addHelpText("after", `${SERVER_HELP}\n${help}`);
}

/** Either flag overrides the settings. */
export function serverAddresses({ host, portBase }: ServerOptions) {
  const settings = readSettings(DIAL_SETTINGS, process.env);
  const isFlagged = host !== undefined || portBase !== undefined;
  const flagged = (offset: number) =>
    formatAddress(host ?? "127.0.0.1", (portBase ?? DEFAULT_PORT_BASE) + offset);

  return {
    game: isFlagged ? flagged(PORT_OFFSETS.game) : settings.LADDERS_GAME_ADDRESS,
    prize: isFlagged ? flagged(PORT_OFFSETS.prize) : settings.LADDERS_PRIZE_ADDRESS,
    ca: settings.LADDERS_TLS_CA_FILE,
  };
}

/** Runs `work` with a client that has no token, and closes it. */
export async function withServer<Result>(
  options: ServerOptions,
  work: (client: LaddersClient) => Promise<Result>,
): Promise<Result> {
  const client = connect({ ...serverAddresses(options), timeoutMs: CALL_TIMEOUT_MS });
  try {
    return await work(client);
  } finally {
    client.close();
  }
}

/**
 * The options of a call that may take long. It gets no retries, or a server that is away would be waited for just as
 * long. So a quick call to the same gRPC service goes first, and finds a replica that answers.
 */
export async function slowCallOptions(quickCall: Promise<unknown>, timeoutMs: number) {
  await quickCall;
  return { timeoutMs, retry: false };
}

/** LADDERS_TOKEN, if it is set. */
export function givenToken(): string | undefined {
  const token = unwrapToken(process.env.LADDERS_TOKEN ?? "") || undefined;
  if (token === undefined || TOKEN_SHAPE.test(token)) return token;

  throw new UsageError("LADDERS_TOKEN must be a token and nothing else, as `ladders token` prints it");
}

/** The first `limit` items of a paged list. */
export async function readPages<Page extends { nextPageToken: string }, Item>(
  readPage: (request: PageRequest) => Promise<Page>,
  itemsOf: (page: Page) => readonly Item[],
  limit = Number.POSITIVE_INFINITY,
): Promise<Item[]> {
  const items: Item[] = [];
  let pageToken = "";
  do {
    const page = await readPage({ pageSize: Math.min(limit, MAX_PAGE_SIZE), pageToken });
    items.push(...itemsOf(page));
    pageToken = page.nextPageToken;
  } while (pageToken !== "" && items.length < limit);

  return items.slice(0, limit);
}
