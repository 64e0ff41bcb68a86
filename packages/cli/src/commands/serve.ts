import type { Command } from "commander";
import type { ServeOptions } from "../serve/serve.js";
import type { ServiceName } from "../serve/services.js";
import { withListenOptions } from "./listen-options.js";

const HELP = `
Settings are environment variables. Without LADDERS_REDIS_URL a private Redis is run, and without
LADDERS_TOKEN_SECRET a secret is made. Both are kept in LADDERS_DATA_DIR (~/.local/share/ladders).
Logs go to stderr as JSON lines.

Examples:
  ladders serve
  ladders serve --port-base 0 --json     (any free ports)
  LADDERS_REDIS_URL=redis://10.0.0.5 ladders serve game --host 0.0.0.0`;

export function addServeCommand(program: Command): void {
  withListenOptions(program.command("serve"))
    .description("run the named services, or all of them")
    .option("--json", "once ready, print the addresses as one line of JSON")
    .addHelpText("after", HELP)
    .action(async (services: ServiceName[], options: ServeOptions) => {
      const { serve } = await import("../serve/serve.js");
      await serve(services, options);
    });
}
