export { startSocketServer } from "./socket-server.js";
export type { SocketStream } from "./socket-stream.js";
export { acceptSockets, STOPPING } from "./sockets.js";
