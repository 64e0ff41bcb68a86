import type { Command } from "commander";
import type { HealthOptions } from "../serve/print-health.js";
import type { ServiceName } from "../serve/services.js";
import { withListenOptions } from "./listen-options.js";

const HELP = `
Give it the arguments and settings of the \`ladders serve\` that it is to check. It exits with 0 only if
every named service is serving, which suits a container's health check.

Examples:
  ladders health
  ladders health game --port-base 8400`;

export function addHealthCommand(program: Command): void {
  withListenOptions(program.command("health"))
    .description("check whether services on this machine are serving")
    .option("--json", "print each service's status as JSON")
    .addHelpText("after", HELP)
    .action(async (services: ServiceName[], options: HealthOptions) => {
      const { printHealth } = await import("../serve/print-health.js");
      await printHealth(services, options);
    });
}
