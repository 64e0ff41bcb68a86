import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { outcomeOf } from "../../support/table.js";
import { measureOn } from "./measurement.js";

const TARGET_SHARE = 0.7;
const OVERLOAD = 5;
const BURST = 2000;
const SECONDS = 8;
const BEST_CONCURRENCY = 32;
const TICK_MS = 10;

/** Creates standard games on one replica: as fast as it likes, then at five times that rate, then in one burst. */
export function measureOverload({ cluster }) {
  return measureOn({ cluster }, async (stack, redis) => {
    const players = await pLimit(20).map(Array(BURST).keys(), () => stack.newPlayer());
    let turn = 0;
    const create = (options) => outcomeOf(players[turn++ % BURST].game.createGame({}, options));
    const countLobbies = async () =>
      (await Promise.all(redis.servers.map(({ client }) => client.keys("ladders:game:*:log")))).flat().length;

    await successesPerSecond(create, (send) => keepBusy(send));
    const best = await successesPerSecond(create, (send) => keepBusy(send));
    const overloaded = await successesPerSecond(create, (send) => sendAtRate(send, OVERLOAD * best));

    const before = await countLobbies();
    const startedAt = performance.now();
    const created = (await Promise.all(players.map(() => create({})))).filter(
      (outcome) => outcome === "OK",
    ).length;
    const stored = (await countLobbies()) - before;

    return {
      figures: {
        "games a second, at best": Math.round(best),
        "games a second, at five times that load": Math.round(overloaded),
        "created, of 2,000 at once": created,
        "lobbies stored for them": stored,
        "all answered within, ms": Math.round(performance.now() - startedAt),
      },
      meetsTarget: overloaded >= TARGET_SHARE * best && stored === created,
    };
  });
}

/** Counts what succeeds while the load lasts, with no retries. */
async function successesPerSecond(create, load): Promise<number> {
  const calls: Promise<void>[] = [];
  let successes = 0;

  await load(() => {
    const call = create({ retry: false }).then((outcome) => {
      if (outcome === "OK") successes++;
    });
    calls.push(call);
    return call;
  });

  const rate = successes / SECONDS;
  await Promise.all(calls);
  return rate;
}

async function keepBusy(send): Promise<void> {
  const endAt = performance.now() + SECONDS * 1000;
  const callers = Array.from({ length: BEST_CONCURRENCY }, async () => {
    while (performance.now() < endAt) await send();
  });
  await Promise.all(callers);
}

async function sendAtRate(send, perSecond: number): Promise<void> {
  const startedAt = performance.now();
  const elapsedSeconds = () => (performance.now() - startedAt) / 1000;

  for (let sent = 0; elapsedSeconds() < SECONDS; await sleep(TICK_MS)) {
    for (const due = elapsedSeconds() * perSecond; sent < due; sent++) send();
  }
}
