// Speaks as boardgame.io's own transport does, without the Redux store that its Client keeps for each player.
import { randomUUID } from "node:crypto";
import type { LogEntry, State } from "boardgame.io";
import { io } from "socket.io-client";
import { type CreateDriver, type Hear, PLAYERS_PER_GAME, type Roll } from "../work.js";
import type { Lockstep } from "./lockstep.js";

export const createDriver: CreateDriver = (address) => ({
  parksRolls: false,
  async createGame() {
    // The first player to sync makes the match.
    const matchId = randomUUID();
    return (seat, hear) => sit(address, matchId, String(seat), hear);
  },
});

async function sit(address: string, matchId: string, playerID: string, hear: Hear): Promise<Roll> {
  const socket = io(`http://${address}/ladders`, { transports: ["websocket"], forceNew: true });
  let stateId = 0;

  socket.on("update", (_matchId: string, { G, _stateID }: State<Lockstep>, [entry]: LogEntry[]) => {
    const seat = Number(entry?.action.payload.playerID);
    stateId = _stateID;
    hear({ seat, moveNumber: G.moves[seat] ?? 0, toCell: G.cells[seat] ?? 0 });
  });
  socket.on("disconnect", (reason) => {
    throw new Error(`boardgame.io dropped a player: ${reason}`);
  });

  socket.emit("sync", matchId, playerID, undefined, PLAYERS_PER_GAME);
  await new Promise((resolve, reject) => socket.once("sync", resolve).once("connect_error", reject));

  return (moveNumber) => {
    const action = { type: "MAKE_MOVE", payload: { type: "roll", args: [moveNumber], playerID } };
    socket.emit("update", action, stateId, matchId, playerID);
  };
}
