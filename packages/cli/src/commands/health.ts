import type { Command } from "commander";
import { addListenOptions, type ListenOptions } from "../options.js";
import { probeGateway, probeService } from "../serve/probe.js";
import { dialHost, PORT_OFFSETS, type ServiceName } from "../serve/services.js";

const HELP = `
Give it the arguments and settings of the \`ladders serve\` that it is to check. It exits with 0 only if
every named service is serving, which suits a container's health check.

Examples:
  ladders health
  ladders health game --port-base 8400`;

interface HealthOptions extends ListenOptions {
  readonly json?: boolean;
}

export function define(command: Command): void {
  addListenOptions(command)
    .option("--json", "print each service's status as JSON")
    .addHelpText("after", HELP)
    .action(printHealth);
}

async function printHealth(services: readonly ServiceName[], options: HealthOptions): Promise<void> {
  const { host, portBase, json } = options;
  const scheme = process.env.LADDERS_TLS_CERT_FILE ? "https" : "http";

  const statuses = await Promise.all(
    services.map(async (name) => {
      const probe = name === "web" ? probeGateway : probeService;
      const status = await probe(`${scheme}://${dialHost(host)}:${portBase + PORT_OFFSETS[name]}`).then(
        (isServing) => (isServing ? "SERVING" : "NOT_SERVING"),
        () => "UNREACHABLE",
      );
      return [name, status] as const;
    }),
  );

  const lines = statuses.map(([name, status]) => `${name.padEnd(7)}${status}`);
  console.log(json ? JSON.stringify(Object.fromEntries(statuses)) : lines.join("\n"));
  if (statuses.some(([, status]) => status !== "SERVING")) process.exitCode = 1;
}
