import type { Command } from "commander";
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
    .option("--port-base <N>", "the server's --port-base (default: 7400)", parsePortBase)
    .addHelpText("after", `${SERVER_HELP}\n${help}`);
}
