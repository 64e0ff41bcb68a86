// Every fault that a run can inject.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { DedicatedStack } from "../../stack/start-stack.js";
import { FAILOVERS, type Failover } from "../../support/redis-failover.js";
import { REPLICAS, type TestRedis } from "../../support/test-redis.js";
import { comesTrue, retryOn, waitUntil } from "../../support/wait-until.js";
import type { Period } from "../checker/history.js";
import type { BackOffice } from "./back-office.js";
import type { Random } from "./random.js";

export interface System {
  readonly stack: DedicatedStack;
  readonly redis: TestRedis;
  readonly backOffice: BackOffice;
  readonly gaps: Period[];
  readonly disruptions: Period[];
  /** How many faults of each kind have hit. */
  readonly hits: Record<string, number>;
  /** When each fault began and ended. */
  readonly timeline: string[];
}

export interface Fault {
  readonly name: string;
  /** Faults that share a target follow each other. The others overlap. */
  readonly targets: readonly string[];
  /** Whether it kills or freezes a part of game-service, prize-service or Redis. */
  readonly disrupts?: boolean;
  /** Does the damage, restores what it stopped, and says whether it hit anything. */
  inject(system: System, random: Random): Promise<boolean>;
}

/** Longer than the 5 s that make an outage, and than a turn. */
const LONG_MS = 6500;

const PRIZE_FREEZE_MS = 8000;
const TRAP_MS = 8000;
const REPLY_MS = 500;

/** Longer than the 3 s after which game-service gives up a call to prize-service. */
const JOB_WAIT_MS = 5000;

const killService = (name: string): Fault => ({
  name: `SIGKILL ${name}`,
  targets: [name],
  async inject({ stack }, random) {
    const replica = random.pick(stack.processes[name]);
    await replica.stop("SIGKILL");
    await sleep(random.between(0, 1000));
    await replica.start();
    return true;
  },
});

const freezeService = (name: string): Fault => ({
  name: `SIGSTOP ${name}`,
  targets: [name],
  inject: ({ stack }, random) => freeze(random.pick(stack.processes[name]), random.between(500, 4500)),
});

async function freeze(victim, forMs: number): Promise<boolean> {
  victim.signal("SIGSTOP");
  await sleep(forMs);
  victim.signal("SIGCONT");
  return true;
}

/** Starts dead servers again after a while. Until one of their ports opens, no game can have been played. */
async function restartAfter({ gaps }: System, forMs: number, servers, ports: number[]): Promise<boolean> {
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
  targets: ["redis"],
  async inject(system, random) {
    const server = random.pick(system.redis.servers);
    await server.kill();
    return restartAfter(system, random.between(leastMs, mostMs), [server], [server.port]);
  },
});

/** Freezes every prize-service replica until `wait` is over, and gives its result. */
async function withPrizesFrozen<Result>({ stack }: System, wait: () => Promise<Result>): Promise<Result> {
  for (const replica of stack.processes.prize) replica.signal("SIGSTOP");
  try {
    return await wait();
  } finally {
    for (const replica of stack.processes.prize) replica.signal("SIGCONT");
  }
}

/**
 * Withholds the reply to a full table's hold, and then freezes prize-service for longer than game-service waits. So the
 * hold is stored, and its table never will be. `campaignId` is a pattern.
 */
export async function freezePrizesAfterHold(
  system: System,
  campaignId = "[\\w-]+",
  beforeFreeze = async () => {},
): Promise<boolean> {
  const tableHold = new RegExp(`"campaignId":"${campaignId}"[^\\r]*"mostCents":`);
  const withheld = await (await ledgerProxy(system)).withholdReply(tableHold, AbortSignal.timeout(TRAP_MS));
  if (!withheld) return false;

  const isHeld = await comesTrue(() => withheld.replies.includes("HELD"), REPLY_MS);
  if (isHeld) await beforeFreeze().then(() => withPrizesFrozen(system, () => sleep(PRIZE_FREEZE_MS)));
  withheld.cut();
  return isHeld;
}

async function ledgerProxy({ redis }: System) {
  return redis.proxies[await redis.indexOf("{ledger}")];
}

const DISRUPTIONS: Fault[] = [
  ...["game", "prize"].flatMap((name) => [killService(name), freezeService(name)]),
  {
    name: "SIGSTOP every prize replica, after a hold",
    targets: ["prize", "redis"],
    inject: (system) => freezePrizesAfterHold(system),
  },
  {
    // A settlement gets a job only if its first call fails.
    name: "settlement jobs deleted",
    targets: ["prize", "redis"],
    inject: (system) => withPrizesFrozen(system, () => deleteJobs(system.redis, "settlements")),
  },
  killRedis("SIGKILL Redis", 0, 1000),
  killRedis("SIGKILL Redis, for an outage", LONG_MS, LONG_MS),
  {
    // What Redis finds in its sockets on waking are commits that arrive late.
    name: "SIGSTOP Redis",
    targets: ["redis"],
    inject: ({ redis }, random) => freeze(random.pick(redis.servers), random.between(2200, 5000)),
  },
  {
    name: "SIGKILL every game replica, for an outage",
    targets: ["game"],
    async inject(system) {
      const replicas = system.stack.processes.game;
      await Promise.all(replicas.map((replica) => replica.stop("SIGKILL")));
      const ports = replicas.map(({ address }) => Number(address.split(":")[1]));
      return restartAfter(system, LONG_MS, replicas, ports);
    },
  },
];

/** A script's call with games' keys and an entry: a commit id, and MessagePack's mark for five items. */
const GAME_COMMIT = /\}:log\r\n.*[0-9a-z]{8}\x95/s;
const GAME_LOG = /ladders:game:\{\w+\}:log/g;

/** The same, where the commit that creates a game also starts it. */
const FULL_TABLE = /\}:log\r\n.*([0-9a-z]{8})\x95.{0,24}gameCreated.*\1\x95.{0,24}gameStarted/s;

const PAYOUT = /"shortestMoves":[1-9]/;
const SOLO_PRIZE = /"prizeKind":/;
const HOLD = /"expiresAt":/;

/** A script's call whose last key is a game's mark of having ended. The game, the campaign and a sequence follow. */
const RELEASE = /:ended:\w+\r\n\$\d+\r\n\w+\r\n\$\d+\r\n[\w-]+\r\n\$\d+\r\n\d+\r\n/;

/** Cuts a connection on which a reply is being withheld. It is a hit only if Redis had stored the commit by then. */
async function cutAfterCommit(proxy, pattern: RegExp, isStored): Promise<boolean> {
  const withheld = await proxy.withholdReply(pattern, AbortSignal.timeout(TRAP_MS));
  if (!withheld) return false;

  return comesTrue(() => isStored(withheld), REPLY_MS).finally(withheld.cut);
}

const loseLedgerReply = (what: string, request: RegExp, reply: string): Fault => ({
  name: `reply to ${what} lost`,
  targets: ["redis"],
  async inject(system) {
    return cutAfterCommit(await ledgerProxy(system), request, ({ replies }) => replies.includes(reply));
  },
});

const deleteJobsOf = (what: string, queueNames: readonly string[]): Fault => ({
  name: `${what} jobs deleted`,
  targets: ["redis"],
  async inject({ redis }) {
    const hadJobs = await Promise.all(queueNames.map((name) => deleteJobs(redis, name)));
    return !hadJobs.includes(false);
  },
});

const loseGameReply = (what: string, commit: RegExp): Fault => ({
  name: `reply to ${what} lost`,
  targets: ["redis"],
  async inject({ redis }) {
    // Every node is watched, since some kinds of commit are rare.
    const cuts = redis.servers.map(({ client }, index) =>
      cutAfterCommit(redis.proxies[index], commit, async ({ request }) => {
        // A long request comes in pieces, and this one may begin in the middle of a key.
        const logs = request.toString("latin1").match(GAME_LOG) ?? [];
        const entries = await Promise.all(logs.map((log) => client.lrangeBuffer(log, 0, -1).catch(() => [])));
        return entries.flat().some((entry) => request.includes(entry));
      }),
    );
    return (await Promise.all(cuts)).includes(true);
  },
});

const REDIS_FAULTS: Fault[] = [
  loseGameReply("a game's commit", GAME_COMMIT),
  loseGameReply("a full table's commit", FULL_TABLE),
  loseLedgerReply("a payout", PAYOUT, "APPENDED"),
  loseLedgerReply("a hold", HOLD, "HELD"),
  loseLedgerReply("a release", RELEASE, "RELEASED"),
  loseLedgerReply("a solo game", /"givenFields"/, "\nPLAYED"),
  loseLedgerReply("a solo prize", SOLO_PRIZE, "\nPLAYED"),
  loseLedgerReply("a grant", /:grant-ids\r\n/, "FOUND"),
  {
    name: "script cache flushed",
    targets: ["redis"],
    async inject({ redis }) {
      await Promise.all(redis.servers.map(({ client }) => client.script("FLUSH")));
      return true;
    },
  },
  deleteJobsOf("timer", ["timers"]),
  deleteJobsOf("webhook", ["webhooks", "webhook-retries"]),
];

/** Most jobs run the moment they are added, so the queue is paused until it has one to lose. */
async function deleteJobs(redis, name: string): Promise<boolean> {
  const prefix = `ladders:{${name}}`;
  const { client: connection } = redis.servers[await redis.indexOf(prefix)];
  const queue = new Queue(name, { connection, prefix, skipMetasUpdate: true }).on("error", () => {});

  try {
    await onceClusterIsUp(() => queue.pause());
    const hasJobs = await comesTrue(() => onceClusterIsUp(() => queue.count()), JOB_WAIT_MS);
    await onceClusterIsUp(() => queue.drain(true));
    await onceClusterIsUp(() => queue.resume());
    return hasJobs;
  } finally {
    await queue.close();
  }
}

/** A cluster refuses commands for a moment after a node has been started again. */
function onceClusterIsUp<Result>(command: () => Promise<Result>): Promise<Result> {
  return retryOn("CLUSTERDOWN", command);
}

/** It is a hit only if an entry was sent in that time. */
const changeReceiver = (name: string, drawHabits: (random: Random) => object): Fault => ({
  name,
  targets: ["receiver"],
  async inject({ backOffice }, random) {
    const { habits, receiver } = backOffice;
    const attemptsBefore = receiver.attempts.length;

    backOffice.habits = { ...habits, ...drawHabits(random) };
    await sleep(random.between(500, 2000));
    backOffice.habits = habits;
    return receiver.attempts.length > attemptsBefore;
  },
});

const RECEIVER_FAULTS: Fault[] = [
  changeReceiver("receiver refuses", () => ({ refusalChance: 1 })),
  changeReceiver("receiver slow", (random) => ({ delayMs: random.between(1000, 4000) })),
  // Longer than the 30 s for which prize-service waits.
  changeReceiver("receiver slow, past the timeout", () => ({ delayMs: 31_000, refusalChance: 1 })),
  {
    name: "receiver down",
    targets: ["receiver"],
    async inject({ stack, backOffice: { door } }, random) {
      const countFailures = () =>
        stack.processes.prize.flatMap((replica) => replica.logText().match(/failed with ECONNREFUSED/g) ?? [])
          .length;
      const failuresBefore = countFailures();

      door.close();
      await sleep(random.between(500, 2000));
      await door.listen();
      return countFailures() > failuresBefore;
    },
  },
];

export const FAULTS = [
  ...DISRUPTIONS.map((fault) => ({ ...fault, disrupts: true })),
  ...["board", "web"].flatMap((name) => [killService(name), freezeService(name)]),
  ...REDIS_FAULTS,
  ...RECEIVER_FAULTS,
];

const failOver = (how: Failover): Fault => ({
  name: `failover, ${how}`,
  disrupts: true,
  targets: ["redis"],
  async inject({ redis }, random) {
    // After any other fault, the replicas may still be catching up with a primary that was restarted.
    await redis.heal();
    await redis.failOver(how, {
      index: random.between(0, redis.servers.length - 1),
      // Some stalls end while the services wait for a replica, and some after they have given up.
      whileStalled: () => sleep(random.between(200, 2000)),
    });

    await sleep(random.between(0, 1000));
    await redis.heal();
    return true;
  },
});

/**
 * The failovers that are to take nothing back. A frozen primary may wake to find an acknowledgement from the replica
 * that lost, so it is among them only if the services wait for both, as they do by default.
 */
export function failoverFaults(minReplicas = REPLICAS): Fault[] {
  const kinds = FAILOVERS.filter((how) => how !== "frozen" || minReplicas === REPLICAS);
  // Twice, so that about a fifth of a run's faults are failovers.
  return [...kinds, ...kinds].map(failOver);
}
