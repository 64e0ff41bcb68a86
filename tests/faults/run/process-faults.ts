import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { waitUntil } from "../../support/wait-until.js";
import type { Fault, Scene } from "./schedule.js";

/** Longer than the 5 s that make an outage, and than a turn. */
const LONG_MS = 6500;

const killService = (name: string): Fault => ({
  name: `SIGKILL ${name}`,
  target: name,
  async strike({ stack }, random) {
    const replica = random.pick(stack.processes[name]);
    await replica.stop("SIGKILL");
    await sleep(random.between(0, 1000));
    await replica.start();
    return true;
  },
});

const freezeService = (name: string): Fault => ({
  name: `SIGSTOP ${name}`,
  target: name,
  strike: ({ stack }, random) => freeze(random.pick(stack.processes[name]), random.between(500, 4500)),
});

async function freeze(victim, forMs: number): Promise<boolean> {
  victim.signal("SIGSTOP");
  await sleep(forMs);
  victim.signal("SIGCONT");
  return true;
}

/** Starts dead servers again after a while. Until one of their ports opens, no game can have been played. */
async function restartAfter({ gaps }: Scene, forMs: number, servers, ports: number[]): Promise<boolean> {
  const start = Date.now();
  await sleep(forMs);
  let end = Date.now();

  const watching = waitUntil("a port to open", async () => {
    const askedAt = Date.now();
    const isOver = (await Promise.all(ports.map(isOpen))).includes(true);
    if (!isOver) end = askedAt;
    return isOver;
  });
  await Promise.all([watching, ...servers.map((server) => server.start())]);

  gaps.push({ start, end });
  return true;
}

async function isOpen(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const hasConnected = await once(socket, "connect").then(
    () => true,
    () => false,
  );

  socket.destroy();
  return hasConnected;
}

const killRedis = (name: string, leastMs: number, mostMs: number): Fault => ({
  name,
  target: "redis",
  async strike(scene, random) {
    const server = random.pick(scene.redis.servers);
    await server.kill();
    return restartAfter(scene, random.between(leastMs, mostMs), [server], [server.port]);
  },
});

export const PROCESS_FAULTS: Fault[] = [
  ...["game", "prize", "board", "web"].flatMap((name) => [killService(name), freezeService(name)]),
  killRedis("SIGKILL Redis", 0, 1000),
  killRedis("SIGKILL Redis, for an outage", LONG_MS, LONG_MS),
  {
    // What Redis finds in its sockets on waking are commits that arrive late.
    name: "SIGSTOP Redis",
    target: "redis",
    strike: ({ redis }, random) => freeze(random.pick(redis.servers), random.between(2200, 5000)),
  },
  {
    name: "SIGKILL every game replica, for an outage",
    target: "game",
    async strike(scene) {
      const replicas = scene.stack.processes.game;
      await Promise.all(replicas.map((replica) => replica.stop("SIGKILL")));
      const ports = replicas.map(({ address }) => Number(address.split(":")[1]));
      return restartAfter(scene, LONG_MS, replicas, ports);
    },
  },
];
