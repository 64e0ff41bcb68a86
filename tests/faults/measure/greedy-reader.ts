import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { playEagerly } from "@ladders/client";
import pLimit from "p-limit";
import { readMetric } from "../../support/read-metric.js";
import { onBoard, setTable } from "../../support/table.js";
import { measureOn } from "./measurement.js";

const TARGET_RATIO = 2;
const FINISHED_GAMES = 100;
const ROLLS = 400;
const PAUSE_MS = 20;
const START_MS = 30_000;
const RAMP_MS = 3000;

/** Times rolls in one game, alone and beside one caller with no token who keeps many reads of finished games in flight. */
export function measureGreedyReader({ cluster }) {
  return measureOn({ cluster, env: { LADDERS_RATE_LIMITS: "on" } }, async (stack) => {
    const [gameId] = await pLimit(10).map(Array(FINISHED_GAMES).keys(), async () => {
      const { gameId, players } = await setTable(stack, { seats: 5, boardSource: undefined });
      await Promise.all(players.map((player) => playEagerly(player, gameId)));
      return gameId;
    });
    const table = await setTable(stack, onBoard({ size: 10_000 }));
    const residentMb = async () =>
      (await readMetric(stack.processes.game[0], "process_resident_memory_bytes")) / 1e6;

    async function beside(method: string, inFlight: number): Promise<number> {
      const args = [stack.addresses.game, method, gameId, String(inFlight)];
      const reader = fork(new URL("read-greedily.ts", import.meta.url), args, {
        execArgv: ["--import", "tsx"],
      });
      await once(reader, "message", { signal: AbortSignal.timeout(START_MS) });
      await sleep(RAMP_MS);
      return medianRollMs(table).finally(() => reader.kill("SIGKILL"));
    }

    await medianRollMs(table);
    const alone = await medianRollMs(table);
    const beforeMb = await residentMb();
    const listing = await beside("listGames", 1000);
    const grownMb = (await residentMb()) - beforeMb;
    const watching = await beside("watchGame", 2000);

    return {
      figures: {
        "median roll, ms": alone,
        "beside 1,000 ListGames, ms": listing,
        "memory that those took, MB": Math.round(grownMb),
        "beside 2,000 WatchGame, ms": watching,
      },
      meetsTarget: Math.max(listing, watching) <= TARGET_RATIO * alone,
    };
  });
}

async function medianRollMs({ players, roll }): Promise<number> {
  const times: number[] = [];

  for (let count = 0; count < ROLLS; count++) {
    const startedAt = performance.now();
    await roll(players[count % players.length]);
    times.push(performance.now() - startedAt);
    await sleep(PAUSE_MS);
  }
  return Number(times.toSorted((a, b) => a - b)[ROLLS / 2].toFixed(2));
}
