// Options and argument parsers that several commands share.
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_PORT_BASE, PORT_OFFSETS, SERVICE_NAMES } from "./serve/services.js";

const MAX_PORT_BASE = 65_535 - Math.max(...Object.values(PORT_OFFSETS));

export interface ListenOptions {
  readonly host: string;
  readonly portBase: number;
}

/** Adds which services are meant, and where they listen. */
export function addListenOptions(command: Command): Command {
  return command
    .addArgument(
      new Argument("[services...]", "which services").choices(SERVICE_NAMES).default(SERVICE_NAMES, "all"),
    )
    .option("--host <address>", "the address that they listen on", parseHost, "127.0.0.1")
    .option(
      "--port-base <N>",
      "their ports: web N, board N+1, game N+2, prize N+3",
      parsePortBase,
      DEFAULT_PORT_BASE,
    );
}

export function parseHost(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, "$1");
  if (/^[\w.-]+$|^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(host)) return host;
  throw new InvalidArgumentError("It must be an IP address or a host name, without a port.");
}

export const parsePortBase = wholeNumber(0, MAX_PORT_BASE);

export const parseSequence = wholeNumber(0, 2 ** 32 - 1);

/** To the API an empty id means the caller, or everybody. On a command line it is an unset variable. */
export function parseId(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It must not be empty.");
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function parseCurrency(text: string): string {
  if (/^([a-z]{3}|play)$/i.test(text)) return text.toUpperCase();
  throw new InvalidArgumentError("It must be an ISO 4217 code such as EUR, or PLAY for play money.");
}

export function currencyOption(byDefault = "that of the server's first campaign, or PLAY"): Option {
  return new Option(
    "--currency <code>",
    `such as EUR, or PLAY for play money (default: ${byDefault})`,
  ).argParser(parseCurrency);
}
