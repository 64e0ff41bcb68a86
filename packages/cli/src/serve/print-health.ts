import type { ListenOptions } from "../commands/listen-options.js";
import { dialHost } from "./dial-host.js";
import { probeGateway, probeService } from "./probe.js";
import { PORT_OFFSETS, type ServiceName } from "./services.js";

export interface HealthOptions extends ListenOptions {
  readonly json?: boolean;
}

export async function printHealth(services: readonly ServiceName[], options: HealthOptions): Promise<void> {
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
