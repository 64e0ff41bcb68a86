import { Client } from "colyseus.js";
import type { CreateDriver, HeardMove } from "../work.js";

export const createDriver: CreateDriver = (address, roomName) => {
  const client = new Client(`ws://${address}`);

  return {
    parksRolls: true,
    async createGame() {
      const firstSeat = await client.create(roomName);

      return async (seat, hear) => {
        const room = seat === 0 ? firstSeat : await client.joinById(firstSeat.roomId);
        room.onMessage("moves", (moves: HeardMove[]) => moves.forEach(hear));
        room.onError(fail);
        room.onLeave(fail);
        return (moveNumber) => room.send("roll", moveNumber);
      };
    },
  };
};

function fail(code: number, message = "a player was dropped"): never {
  throw new Error(`Colyseus: ${message} (${code})`);
}
