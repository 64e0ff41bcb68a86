import type { Command } from "commander";
import { DEFAULT_PORT_BASE } from "../serve/services.js";
import { parseHost, parsePortBase } from "./listen-options.js";

export interface ServerOptions {
  readonly host?: string;
  readonly portBase?: number;
}

export interface ClientCommandOptions extends ServerOptions {
  readonly json?: boolean;
}

const SERVER_HELP = `
Without --host and --port-base, the server is at LADDERS_GAME_ADDRESS and LADDERS_PRIZE_ADDRESS, or else
on this machine.`;

export const OPERATOR_HELP = `
It calls with LADDERS_TOKEN, or else with an operator's token minted from the server's secret
(LADDERS_TOKEN_SECRET, or the one in LADDERS_DATA_DIR).`;

/** Adds a command that talks to a running server. */
export function addClientCommand(
  program: Command,
  usage: string,
  description: string,
  help: string,
): Command {
  return program
    .command(usage)
    .description(description)
    .option("--host <address>", "the server's host (default: 127.0.0.1)", parseHost)
    .option("--port-base <N>", `the server's --port-base (default: ${DEFAULT_PORT_BASE})`, parsePortBase)
    .addHelpText("after", `${SERVER_HELP}\n${help}`);
}
