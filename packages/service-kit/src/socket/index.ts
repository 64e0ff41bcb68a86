export { RequestGate } from "./request-gate.js";
export { serveSocket, startSocketServer } from "./socket-server.js";
export type { SocketStream } from "./socket-stream.js";
export { acceptSockets, STOPPING, TOO_LARGE } from "./sockets.js";
