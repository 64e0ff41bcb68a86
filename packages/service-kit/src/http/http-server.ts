import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { formatAddress, type Launch } from "../settings/launch.js";
import type { ServerSettings } from "../settings/shared-settings.js";

/**
 * Node treats every offer to upgrade as a socket, and bypasses the request's handler. That would break Java's client, which
 * offers `h2c` with ordinary requests.
 */
class Request extends http.IncomingMessage {
  // Node's constructor sets `upgrade` before a private field would exist.
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(offersUpgrade: boolean) {
    this.offersUpgrade = offersUpgrade;
  }
}

/** Some providers' tokens list all of a user's groups, and outgrow Node's 16 KB. */
export const MAX_HEADER_BYTES = 60 * 1024;

/**
 * New connections wait in a queue of this size while the server is busy. If it overflows, a client waits a second or more
 * to try again.
 */
const BACKLOG = 8192;

const OPTIONS = {
  maxHeaderSize: MAX_HEADER_BYTES,
  IncomingMessage: Request,
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 2000,
  // Above the 60 s for which load balancers commonly keep an idle connection to reuse.
  keepAliveTimeout: 65_000,
} satisfies http.ServerOptions;

// `WatchGame` sends something every 20 s, so this much silence means that the caller has stopped reading.
const SILENCE_LIMIT_MS = 120_000;
const SHUTDOWN_GRACE_MS = 3000;

const CLIENT_ERRORS: Readonly<Record<string, [httpStatus: number, text: string]>> = {
  HPE_HEADER_OVERFLOW: [
    431,
    `The request's headers, with its token, are over ${MAX_HEADER_BYTES / 1024} KB.`,
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, "The request took too long to arrive."],
};

/** Whoever takes a server's WebSockets. */
export interface SocketHandler {
  upgrade(request: http.IncomingMessage, connection: Duplex, head: Buffer): void;
  /** Tells every socket that the server is stopping. */
  stop(): void;
  /** Drops the sockets that haven't closed since. */
  terminate(): void;
}

interface HttpServerOptions {
  readonly tls: ServerSettings["tls"];
  readonly maxConnections: number;
  readonly sockets: SocketHandler;
  /** The flag or setting that chose the port. Default `--port-base`. */
  readonly portName?: string;
}

export interface HttpServer {
  /** `host:port` */
  readonly address: string;
  /** Takes no more connections, and gives the requests under way a moment to end. */
  stop(): Promise<void>;
}

export async function startHttpServer(
  { host, port }: Launch,
  { tls, maxConnections, sockets, portName = "--port-base" }: HttpServerOptions,
  handle: http.RequestListener,
): Promise<HttpServer> {
  const server = tls
    ? https.createServer({ ...OPTIONS, ...tls, handshakeTimeout: OPTIONS.headersTimeout })
    : http.createServer(OPTIONS);
  server.timeout = SILENCE_LIMIT_MS;
  server.maxConnections = maxConnections;
  server.on("upgrade", (request, connection, head) => sockets.upgrade(request, connection, head));
  server.on(
    "clientError",
    ({ code }: NodeJS.ErrnoException, connection: Duplex & { _httpMessage?: http.ServerResponse }) => {
      if (!connection.writable || connection._httpMessage?.headersSent) connection.destroy();
      else
        refuseConnection(
          connection,
          ...(CLIENT_ERRORS[code ?? ""] ?? [400, "The request isn't valid HTTP."]),
        );
    },
  );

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

  await once(server.listen(port, host, BACKLOG), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "the port is in use" : error.message;
    throw new Error(
      `can't listen on ${formatAddress(host, port)}: ${cause}. Choose another ${portName} or --host`,
    );
  });

  return {
    address: formatAddress(host, (server.address() as AddressInfo).port),
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      const timer = setTimeout(() => {
        server.closeAllConnections();
        sockets.terminate();
      }, SHUTDOWN_GRACE_MS);
      sockets.stop();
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

/** Writes a refusal straight to the connection. Node gives us no response object for an upgrade or a broken request. */
export function refuseConnection(connection: Duplex, httpStatus: number, text: string): void {
  const lines = [
    `HTTP/1.1 ${httpStatus} ${http.STATUS_CODES[httpStatus]}`,
    "connection: close",
    "content-type: text/plain; charset=utf-8",
    `content-length: ${text.length + 1}`,
  ];
  connection.on("error", () => {});
  connection.end(`${lines.join("\r\n")}\r\n\r\n${text}\n`, () => connection.destroy());
}
