// A player of the demo: a thread with a connection of its own, which knows no rules and only tries to roll.
import { parentPort, workerData } from "node:worker_threads";
import { type ConnectOptions, connect, LaddersError } from "@ladders/client";
import { isEndOfPlay } from "@ladders/contracts";
import type { MoveRange } from "./player-thread.js";

const client = connect(workerData as ConnectOptions);

async function roll({ gameId, firstMove, lastMove }: MoveRange): Promise<void> {
  try {
    for (let moveNumber = firstMove; moveNumber <= lastMove; moveNumber++) {
      await client.game.roll({ gameId, moveNumber, wait: true });
    }
  } catch (error) {
    if (!(error instanceof LaddersError && isEndOfPlay(error.reason))) throw error;
  }
}

// Connecting first keeps the time that it takes off the player's clock.
await client.game.listGames({ pageSize: 1 });

parentPort?.on("message", (stint: MoveRange) => roll(stint).then(() => parentPort?.postMessage("done")));
parentPort?.postMessage("ready");
