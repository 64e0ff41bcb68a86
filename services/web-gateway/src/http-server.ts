import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import type { AddressInfo } from "node:net";
import { formatAddress, type Launch, type ServerSettings } from "@ladders/service-kit";

const LIMITS = {
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 2000,
  // Above the 60 s for which load balancers commonly keep an idle connection to reuse.
  keepAliveTimeout: 65_000,
} satisfies http.ServerOptions;

// A watch carries something every 20 s, so this much silence means a reader that has stopped reading.
const SILENCE_LIMIT_MS = 120_000;
const MAX_CONNECTIONS = 20_000;
const SHUTDOWN_GRACE_MS = 3000;

interface HttpServer {
  /** `host:port` */
  readonly address: string;
  /** Takes no more connections, and gives the requests under way a moment to end. */
  stop(): Promise<void>;
}

export async function startHttpServer(
  { host, port }: Launch,
  tls: ServerSettings["tls"],
  handle: http.RequestListener,
): Promise<HttpServer> {
  const server = tls
    ? https.createServer({ ...LIMITS, ...tls, handshakeTimeout: LIMITS.headersTimeout })
    : http.createServer(LIMITS);
  server.timeout = SILENCE_LIMIT_MS;
  server.maxConnections = MAX_CONNECTIONS;

  let requestsUnderWay = 0;
  // Browsers keep spare connections that have never carried a request, and `close` alone would wait for those.
  const closeIfStoppedAndQuiet = () => {
    if (!server.listening && requestsUnderWay === 0) server.closeAllConnections();
  };

  server.on("request", (request, response) => {
    requestsUnderWay++;
    response.on("close", () => {
      requestsUnderWay--;
      closeIfStoppedAndQuiet();
    });

    response.setHeader("x-content-type-options", "nosniff");
    handle(request, response);
  });

  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "the port is in use" : error.message;
    throw new Error(
      `can't listen on ${formatAddress(host, port)}: ${cause}. Choose another --port-base or --host`,
    );
  });

  return {
    address: formatAddress(host, (server.address() as AddressInfo).port),
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      const timer = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
      closeIfStoppedAndQuiet();

      await closed;
      clearTimeout(timer);
    },
  };
}

export function sendText(response: http.ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" })
    .end(`${text}\n`);
}
