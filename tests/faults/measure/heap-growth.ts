import { setTimeout as sleep } from "node:timers/promises";
import { playEagerly } from "@ladders/client";
import pLimit from "p-limit";
import type { ServiceProcess } from "../../stack/service-process.js";
import { onBoard } from "../../support/table.js";
import { waitUntil } from "../../support/wait-until.js";
import { measureOn } from "./measurement.js";

/** Less than a game's state or its timer would take, if either were left behind. */
const TARGET_BYTES_PER_GAME = 100;
const WARM_UP_GAMES = 2000;
const CONCURRENCY = 100;
const PLAYERS = 200;

/** Long enough for a replica to let go of games that nobody asks about. */
const REST_MS = 40_000;

const NODE_OPTIONS = `--expose-gc --import=${new URL("./report-heap.js", import.meta.url)}`;

/** Plays paying games to the end on two replicas, and compares the first's heap before and after. */
export function measureHeapGrowth({ cluster, games }) {
  return measureOn(
    { cluster, replicas: { game: 2 }, serviceEnv: { game: { NODE_OPTIONS } } },
    async (stack) => {
      const [replica] = stack.processes.game;
      const operator = await stack.operator();
      const players = await Promise.all(Array.from({ length: PLAYERS }, () => stack.newPlayer()));

      async function play(index: number): Promise<void> {
        const request = { ...onBoard({ size: 20 }), autoStartPlayers: 2, payPrizes: true };
        const gameId = (await operator.game.createGame(request)).game.id;
        const pair = [players[index % PLAYERS], players[(index + 1) % PLAYERS]];
        await Promise.all(
          pair.map(async (player) => playEagerly(player, (await player.game.joinGame({ gameId })).game)),
        );
      }

      async function heapAfter(count: number): Promise<number> {
        console.error(`Playing ${count} games`);
        await pLimit(CONCURRENCY).map(Array(count).keys(), play);
        await sleep(REST_MS);
        return heapBytesOf(replica);
      }

      const before = await heapAfter(WARM_UP_GAMES);
      const after = await heapAfter(games);
      const bytesPerGame = Math.round((after - before) / games);
      return {
        figures: {
          [`heap after ${WARM_UP_GAMES} games, kB`]: Math.round(before / 1000),
          [`heap after ${games} more, kB`]: Math.round(after / 1000),
          "growth, bytes a game": bytesPerGame,
        },
        meetsTarget: bytesPerGame <= TARGET_BYTES_PER_GAME,
      };
    },
  );
}

async function heapBytesOf(replica: ServiceProcess): Promise<number> {
  const reports = () => replica.logs().flatMap(({ heapBytes }) => heapBytes ?? []);
  const count = reports().length;

  replica.signal("SIGUSR2");
  await waitUntil("the heap's size", () => reports().length > count);
  return Number(reports().at(-1));
}
