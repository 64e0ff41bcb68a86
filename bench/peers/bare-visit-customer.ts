import { once } from "node:events";
import { WebSocket } from "ws";
import { post, type Visit } from "../visit/visit.js";

const ROLL = Buffer.alloc(6);

export const visit: Visit = async (address, { token, think }) => {
  const { body: table } = await post(address, "/", token, {});
  const socket = new WebSocket(`ws://${address}/${table}`);
  const roll = () => socket.readyState === WebSocket.OPEN && socket.send(ROLL);
  let moves = 0;

  socket.on("open", roll);
  socket.on("message", () => {
    moves++;
    think(roll);
  });

  await once(socket, "close");
  return moves;
};
