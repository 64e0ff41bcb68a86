import { Argument, type Command, InvalidArgumentError } from "commander";
import type { ServeOptions } from "../serve/serve.js";
import { PORT_OFFSETS, SERVICE_NAMES, type ServiceName } from "../serve/services.js";

const MAX_PORT_BASE = 65_535 - Math.max(...Object.values(PORT_OFFSETS));

const HELP = `
Settings are environment variables. Without LADDERS_REDIS_URL a private Redis is run, and without
LADDERS_TOKEN_SECRET a secret is made. Both are kept in LADDERS_DATA_DIR (~/.local/share/ladders).
Logs go to stderr as JSON lines.

Examples:
  ladders serve
  ladders serve --port-base 8400
  LADDERS_REDIS_URL=redis://10.0.0.5 ladders serve game --host 0.0.0.0`;

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the named services, or all of them")
    .addArgument(new Argument("[services...]", "the services to run").choices(SERVICE_NAMES))
    .option("--host <address>", "the address to listen on", parseHost, "127.0.0.1")
    .option(
      "--port-base <N>",
      "web on N, board N+1, game N+2, prize N+3; 0 for free ports",
      parsePortBase,
      7400,
    )
    .option("--json", "once ready, print the addresses as one line of JSON")
    .addHelpText("after", HELP)
    .action(async (services: ServiceName[], options: ServeOptions) => {
      const { serve } = await import("../serve/serve.js");
      await serve(services.length > 0 ? services : SERVICE_NAMES, options);
    });
}

function parseHost(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, "$1");
  if (/^[\w.-]+$|^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(host)) return host;
  throw new InvalidArgumentError("It must be an IP address or a host name, without a port.");
}

function parsePortBase(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT_BASE) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${MAX_PORT_BASE}.`);
}
