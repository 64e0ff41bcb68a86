import { STANDARD_PRIZE_TABLE, STANDARD_RULES, scriptedSeats } from "@ladders/rules";
import { createLogger } from "@ladders/service-kit";
import { storeGame } from "../creation/store-game.js";
import { assembleParts } from "../parts.js";
import { randomId } from "../random-id.js";

export const joinAs = (playerId) => ({
  type: "join",
  player: { playerId, name: playerId, clientSeed: `seed of ${playerId}` },
});
export const rollAs = (playerId, moveNumber = 0) => ({ type: "roll", playerId, moveNumber });
export const START = { type: "start" };

/** A replica in this process, with no server and nothing running in the background, for a test to drive and break. */
export async function openReplica(env) {
  const parts = assembleParts(
    { LADDERS_TOKEN_SECRET: "s".repeat(32), ...env },
    createLogger("test", "silent"),
  );
  if (parts.redis.client.status !== "ready")
    await new Promise((resolve) => parts.redis.client.once("ready", resolve));

  async function play(gameId, ...commands) {
    const decisions = [];
    for (const command of commands) decisions.push(await parts.rooms.submit(gameId, command));
    return decisions.at(-1);
  }

  /** Stores a paying game on 12 cells, and returns its id. */
  async function create({ id = randomId(), diceScripts = [], ...changes } = {}) {
    const setup = {
      mode: "lockstep",
      board: { size: 12, startCell: 0, snakes: [], ladders: [] },
      rules: STANDARD_RULES,
      shortestMoves: 2,
      maxSeats: 5,
      turnTimeoutMs: 3_600_000,
      autoStartPlayers: 0,
      quick: false,
      unlisted: false,
      prizeTable: STANDARD_PRIZE_TABLE,
      practiceReason: "",
      scriptedSeats: scriptedSeats(diceScripts),
      ...changes,
    };
    await storeGame(parts, id, { setup, diceScripts });
    return id;
  }

  /** Routes the replica's Redis commands through `relay(command, send)`. Returns how to undo that. */
  function intercept(relay) {
    const { client } = parts.redis;
    const send = client.sendCommand.bind(client);
    client.sendCommand = (command) => relay(command, () => send(command));
    return () => delete client.sendCommand;
  }

  return { ...parts, play, create, intercept };
}
