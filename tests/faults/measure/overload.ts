import { randomUUID } from "node:crypto";
import { connect } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import { proto } from "@ladders/client";
import pLimit from "p-limit";
import { backOff } from "../../../packages/client/src/retry.js";
import { readMetric } from "../../support/read-metric.js";
import { measureOn } from "./measurement.js";

const TARGET_SHARE = 0.7;
const OVERLOAD = 5;
const BURST = 2000;
const SECONDS = 8;
const BEST_CONCURRENCY = 32;
const TICK_MS = 10;
const CLIENT_TIMEOUT_MS = 30_000;
const RETRY_AFTER_MS = 1000;

type Create = () => Promise<boolean>;

/** Creates standard games on one replica: as fast as it likes, then at five times that rate, then in one burst. */
export function measureOverload({ cluster }) {
  return measureOn({ cluster }, async (stack, redis) => {
    const players = await pLimit(20).map(Array(BURST).keys(), () => stack.newPlayer());
    const countLobbies = async () =>
      (await Promise.all(redis.servers.map(({ client }) => client.keys("ladders:game:*:log")))).flat().length;

    const session = connect(`http://${stack.addresses.game}`, { maxSessionMemory: 1000 });
    let turn = 0;
    const create = () => createBare(session, players[turn++ % BURST].token);
    const cpuSeconds = () => readMetric(stack.processes.game[0], "process_cpu_seconds_total");

    async function under(load: (send: Create) => Promise<void>) {
      const cpuBefore = await cpuSeconds();
      const { perSecond, successes, calls } = await countSuccesses(create, load);
      return {
        perSecond,
        successes,
        refusals: calls - successes,
        cpuUs: ((await cpuSeconds()) - cpuBefore) * 1e6,
      };
    }

    await under(keepBusy);
    await under(keepBusy);
    const best = await under(keepBusy);
    const overloaded = await under((send) => sendAtRate(send, OVERLOAD * best.perSecond));
    // The code is still getting faster, which must not count in the overload's favour.
    const bestPerSecond = Math.max(best.perSecond, (await under(keepBusy)).perSecond);
    const creationUs = best.cpuUs / best.successes;

    const before = await countLobbies();
    const startedAt = performance.now();
    const outcomes = await Promise.all(players.map(({ token }) => createWithRetries(session, token)));
    const created = outcomes.filter(Boolean).length;
    session.close();
    const stored = (await countLobbies()) - before;

    return {
      figures: {
        "games a second, before the overload": Math.round(best.perSecond),
        "at best, before or after it": Math.round(bestPerSecond),
        "at five times the load before": Math.round(overloaded.perSecond),
        "the replica's CPU for a game, µs": Math.round(creationUs),
        "and under that load, with its refusals": Math.round(overloaded.cpuUs / overloaded.successes),
        "refusals for each game": Number((overloaded.refusals / overloaded.successes).toFixed(1)),
        "created, of 2,000 at once": created,
        "lobbies stored for them": stored,
        "all answered within, ms": Math.round(performance.now() - startedAt),
      },
      meetsTarget: overloaded.perSecond >= TARGET_SHARE * bestPerSecond && created > 0 && stored === created,
    };
  });
}

/** One attempt, as the client makes it. The client itself would take more of the machine than the replica's refusal. */
function createBare(session, token: string, requestId = randomUUID()): Promise<boolean> {
  const message = proto.CreateGameRequest.encode(proto.CreateGameRequest.create({ requestId })).finish();
  const call = session.request({
    ":method": "POST",
    ":path": "/ladders.game.v1.GameService/CreateGame",
    "content-type": "application/grpc",
    te: "trailers",
    "grpc-timeout": "5S",
    authorization: `Bearer ${token}`,
  });
  call.resume().end(Buffer.from([0, 0, 0, 0, message.length, ...message]));

  return new Promise((resolve) => {
    call.on("trailers", (trailers) => resolve(trailers["grpc-status"] === "0"));
    for (const event of ["close", "error"]) call.on(event, () => resolve(false));
  });
}

async function createWithRetries(session, token: string): Promise<boolean> {
  const requestId = randomUUID();
  const giveUpAt = performance.now() + CLIENT_TIMEOUT_MS;

  for (let failures = 0; performance.now() < giveUpAt; failures++) {
    if (await createBare(session, token, requestId)) return true;
    await backOff(failures, undefined, RETRY_AFTER_MS);
  }
  return false;
}

/** The rate counts only what succeeds while the load lasts. */
async function countSuccesses(create: Create, load: (send: Create) => Promise<void>) {
  const calls: Promise<boolean>[] = [];
  let successes = 0;

  await load(() => {
    const call = create().then((isCreated) => {
      if (isCreated) successes++;
      return isCreated;
    });
    calls.push(call);
    return call;
  });

  const perSecond = successes / SECONDS;
  await Promise.all(calls);
  return { perSecond, successes, calls: calls.length };
}

async function keepBusy(send: Create): Promise<void> {
  const endAt = performance.now() + SECONDS * 1000;
  const callers = Array.from({ length: BEST_CONCURRENCY }, async () => {
    while (performance.now() < endAt) await send();
  });
  await Promise.all(callers);
}

async function sendAtRate(send: Create, perSecond: number): Promise<void> {
  const startedAt = performance.now();
  const elapsedSeconds = () => (performance.now() - startedAt) / 1000;

  for (let sent = 0; elapsedSeconds() < SECONDS; await sleep(TICK_MS)) {
    for (const due = elapsedSeconds() * perSecond; sent < due; sent++) send();
  }
}
