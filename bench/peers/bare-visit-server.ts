// The least that a visit can cost: its connections and one message a round, with no token, rules or store.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

const SEATS = 5;
const ROUNDS = 16;
const ROUND_MESSAGE = Buffer.alloc(300);

const tables = new Map<string, { readonly sockets: WebSocket[]; rolls: number }>();
let customers = 0;

const server = createServer((request, response) => {
  request.resume().on("end", () => response.end(String(Math.floor(customers++ / SEATS))));
});

new WebSocketServer({ server }).on("connection", (socket, { url = "" }) => {
  const table = tables.get(url) ?? { sockets: [], rolls: 0 };
  tables.set(url, table);
  table.sockets.push(socket);

  socket.on("message", () => {
    if (++table.rolls % SEATS !== 0) return;

    for (const seat of table.sockets) seat.send(ROUND_MESSAGE);
    if (table.rolls < SEATS * ROUNDS) return;

    for (const seat of table.sockets) seat.close();
    tables.delete(url);
  });
});

server.listen(0, "127.0.0.1", () => {
  console.log(JSON.stringify({ game: `127.0.0.1:${(server.address() as AddressInfo).port}` }));
});
