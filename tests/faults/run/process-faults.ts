import { setTimeout as sleep } from "node:timers/promises";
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

/** Waits, and writes down that no game could be played meanwhile. */
async function stayDown({ gaps }: Scene, forMs: number): Promise<void> {
  const start = Date.now();
  await sleep(forMs);
  gaps.push({ start, end: Date.now() });
}

const killRedis = (name: string, leastMs: number, mostMs: number): Fault => ({
  name,
  target: "redis",
  async strike(scene, random) {
    const server = random.pick(scene.redis.servers);
    await server.kill();
    await stayDown(scene, random.between(leastMs, mostMs));
    await server.start();
    return true;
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
      await stayDown(scene, LONG_MS);
      await Promise.all(replicas.map((replica) => replica.start()));
      return true;
    },
  },
];
