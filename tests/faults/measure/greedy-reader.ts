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

    async function timeRolls() {
      const cpuSeconds = () => readMetric(stack.processes.game[0], "process_cpu_seconds_total");
      const [cpuBefore, startedAt] = [await cpuSeconds(), performance.now()];
      const medianMs = await medianRollMs(table);

      const cpuMs = ((await cpuSeconds()) - cpuBefore) * 1000;
      return { medianMs, cpuPercent: Math.round((100 * cpuMs) / (performance.now() - startedAt)) };
    }

    async function beside(method: string, inFlight: number) {
      const args = [stack.addresses.game, method, gameId, String(inFlight)];
      const reader = fork(new URL("read-greedily.ts", import.meta.url), args, {
        execArgv: ["--import", "tsx"],
      });
      await once(reader, "message", { signal: AbortSignal.timeout(START_MS) });
      await sleep(RAMP_MS);

      try {
        const rolls = await timeRolls();
        reader.send("count");
        const [served] = await once(reader, "message", { signal: AbortSignal.timeout(START_MS) });
        return { ...rolls, served };
      } finally {
        reader.kill("SIGKILL");
      }
    }

    await medianRollMs(table);
    const alone = await timeRolls();
    const beforeMb = await residentMb();
    const listing = await beside("listGames", 1000);
    const grownMb = (await residentMb()) - beforeMb;
    const watching = await beside("watchGame", 2000);

    return {
      figures: {
        "median roll, ms": alone.medianMs,
        "beside 1,000 ListGames, ms": listing.medianMs,
        "beside 2,000 WatchGame, ms": watching.medianMs,
        "the replica's CPU with the rolls alone, %": alone.cpuPercent,
        "beside the lists, %": listing.cpuPercent,
        "beside the watches, %": watching.cpuPercent,
        "lists served": listing.served,
        "watches served": watching.served,
        "memory that the lists took, MB": Math.round(grownMb),
      },
      meetsTarget: [listing, watching].every(
        ({ medianMs, served }) => served > 0 && medianMs <= TARGET_RATIO * alone.medianMs,
      ),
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
