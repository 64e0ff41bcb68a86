import { randomUUID } from "node:crypto";
import { WAYS_TO_PLAY } from "../ladders/driver.js";
import type { CreateDriver } from "../work.js";

export const createDriver: CreateDriver = (address) => ({
  parksRolls: true,
  async createGame() {
    const gameId = randomUUID();

    return (_seat, hear) =>
      WAYS_TO_PLAY.stream({ address, gameId, token: "none" }, ({ event }) => {
        if (event?.$case !== "moved") return;

        const { playerId, moveNumber, toCell } = event.value;
        hear({ seat: Number(playerId), moveNumber, toCell });
      });
  },
});
