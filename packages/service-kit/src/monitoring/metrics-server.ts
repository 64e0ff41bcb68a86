import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { collectDefaultMetrics, register } from "prom-client";
import { formatAddress, type Launch, type RunningService } from "../settings/launch.js";

/** Serves the Prometheus metrics of every service in this process at /metrics. */
export async function startMetricsServer({ host, port }: Launch): Promise<RunningService> {
  collectDefaultMetrics();

  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/metrics")
      return response.writeHead(404).end("Metrics are at /metrics\n");

    return register.metrics().then(
      (text) => response.writeHead(200, { "content-type": register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), "listening");

  return {
    address: formatAddress(host, (server.address() as AddressInfo).port),
    ready: Promise.resolve(),
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
