import http from "node:http";
import { Client } from "colyseus.js";
import type { Visit } from "../visit/visit.js";

// Node's own agent would let customers share connections, and give up on one after 5 s.
Object.assign(http.globalAgent, { keepAlive: false, options: { path: null, noDelay: true } });

export const visit: Visit = async (address, { id, token, think }) => {
  const client = new Client(`ws://${address}`);
  client.auth.token = token;
  const room = await client.joinOrCreate("table");
  const roll = () => room.connection.isOpen && room.send("roll");
  let moves = 0;

  room.onMessage("events", (events: { playerId?: string }[]) => {
    if (!events.some(({ playerId }) => playerId === id)) return;
    moves++;
    think(roll);
  });
  roll();

  return new Promise((resolve, reject) => {
    room.onMessage("paid", () => resolve(moves));
    room.onLeave((code) => reject(new Error(`Colyseus closed a socket unpaid, with ${code}`)));
  });
};
