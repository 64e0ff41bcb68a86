import type { Writable } from "node:stream";
import { proto, SOCKET } from "@ladders/contracts";
import type WebSocket from "isomorphic-ws";
import { type CallOptions, ClientError, Metadata, Status } from "nice-grpc-common";
import type { Replica, Replicas } from "./call.js";
import { ENCODING_FAILURE, LaddersError } from "./ladders-error.js";
import { Queue } from "./queue.js";

/** Carries `Play` on WebSockets, one for each stream, taking the URLs in turn. `ca` counts only in Node. */
export function socketReplicas(urls: readonly string[], ca?: string): Replicas {
  const replicas = urls.map((url): Replica => {
    const play = (requests: unknown, options: CallOptions) =>
      playOnSocket(url, ca, requests as AsyncIterable<proto.PlayRequest>, options);
    return { address: url, methods: { play } };
  });

  let turn = Math.floor(Math.random() * replicas.length);
  return { next: () => replicas[turn++ % replicas.length] as Replica, close() {} };
}

/** The socket of the server at this URL. A relative one is read from the page's. */
export function socketUrl(server: string): string {
  const url = new URL(server, (globalThis as { location?: { href: string } }).location?.href);
  if (!/^(http|ws)s?:$/.test(url.protocol)) throw new Error(`${server} has another scheme`);

  const path = url.pathname.replace(/\/$/, "");
  return `${url.origin.replace(/^http/, "ws")}${path.endsWith(SOCKET.path) ? path : path + SOCKET.path}`;
}

async function* playOnSocket(
  url: string,
  ca: string | undefined,
  requests: AsyncIterable<proto.PlayRequest>,
  { metadata, signal, onHeader }: CallOptions,
): AsyncGenerator<proto.PlayResponse> {
  // In Node this is ws, which most programs never need to load.
  const { default: Socket } = await import("isomorphic-ws");
  signal?.throwIfAborted();

  const socket = new Socket(url, SOCKET.protocol, { ca, perMessageDeflate: false });
  if (String(socket.binaryType) === "blob") socket.binaryType = "arraybuffer";

  const messages = new Queue<Uint8Array>();
  const token = metadata?.get("authorization")?.replace("Bearer ", "") ?? "";
  let hint = "is the server running, and does it take WebSockets from here?";

  const gatherWrites = writeGatherer(socket);
  socket.onopen = () =>
    sendAll(socket, requests, token, gatherWrites).catch((error: Error) =>
      messages.abort(new ClientError(SOCKET.path, Status.INTERNAL, `${ENCODING_FAILURE}: ${error.message}`)),
    );
  socket.onmessage = ({ data }) =>
    messages.push(data instanceof Uint8Array ? data : new Uint8Array(data as ArrayBuffer));
  socket.onerror = ({ message }) => {
    hint = message ?? hint;
  };
  socket.onclose = ({ code, reason }) =>
    messages.end(code === SOCKET.endCode ? undefined : closeError(url, code, reason, hint));
  signal?.addEventListener("abort", () => messages.abort(signal.reason));

  try {
    let isFirst = true;
    for await (const message of messages) {
      // Only an answer shows that the attach was accepted.
      if (isFirst) onHeader?.(Metadata());
      isFirst = false;
      yield proto.PlayResponse.decode(message);
    }
  } finally {
    // An orderly close would keep a Node process waiting for a silent server.
    if (socket.terminate) socket.terminate();
    else socket.close();
  }
}

async function sendAll(
  socket: WebSocket,
  requests: AsyncIterable<proto.PlayRequest>,
  token: string,
  gatherWrites: () => void,
): Promise<void> {
  for await (const given of requests) {
    if (socket.readyState !== socket.OPEN) return;

    const request = proto.PlayRequest.fromPartial(given);
    if (request.action?.$case === "attach") request.action.value.token ||= token;
    gatherWrites();
    socket.send(proto.PlayRequest.encode(request).finish());
  }
}

/** In Node, makes the rolls of one moment leave in one write, and so reach the server together. A browser does its own. */
function writeGatherer(socket: WebSocket): () => void {
  let connection: Writable | undefined;
  socket.once?.("upgrade", (response) => {
    connection = response.socket;
  });

  return () => {
    if (connection?.writableCorked !== 0) return;
    connection.cork();
    process.nextTick(() => connection?.uncork());
  };
}

function closeError(url: string, code: number, reason: string, hint: string): Error {
  if (code > SOCKET.errorCodeBase) return new ClientError(SOCKET.path, code - SOCKET.errorCodeBase, reason);

  return new LaddersError("UNAVAILABLE", Status.UNAVAILABLE, `can't reach ${url}; ${hint}`);
}
