import { Queue } from "bullmq";
import { comesTrue } from "../../support/wait-until.js";
import type { Fault } from "./schedule.js";

const TRAP_MS = 8000;
const REPLY_MS = 500;

/** A script's call with a game's two keys, the length of the log that it builds on, and an entry to append. */
const GAME_COMMIT =
  /\r\n(ladders:game:\{\w+\}:log)\r\n\$\d+\r\n\S+\r\n\$\d+\r\n(\d+)\r\n.{0,70}PUBLISH\r\n\$1\r\n0\r\n\$/s;
const LEDGER_COMMIT = /\r\nPAYOUT\r\n/;

/** Cuts a connection on which a reply is being withheld. It is a hit only if Redis had stored the commit by then. */
async function cutAfterCommit(proxy, pattern: RegExp, isStored): Promise<boolean> {
  const withheld = await proxy.withholdReply(pattern, AbortSignal.timeout(TRAP_MS));
  if (!withheld) return false;

  return comesTrue(() => isStored(withheld), REPLY_MS).finally(withheld.cut);
}

export const REDIS_FAULTS: Fault[] = [
  {
    name: "reply to a game's commit lost",
    target: "redis",
    strike({ redis }, random) {
      const index = random.between(0, redis.servers.length - 1);
      return cutAfterCommit(redis.proxies[index], GAME_COMMIT, async ({ request }) => {
        const [, log, knownLength] = GAME_COMMIT.exec(request.toString("latin1"));
        const entry = await redis.servers[index].client.lindexBuffer(log, knownLength).catch(() => null);
        return entry && request.includes(entry);
      });
    },
  },
  {
    name: "reply to a payout lost",
    target: "redis",
    async strike({ redis }) {
      const proxy = redis.proxies[await redis.indexOf("{ledger}")];
      return cutAfterCommit(proxy, LEDGER_COMMIT, ({ replies }) => replies.includes("APPENDED"));
    },
  },
  {
    name: "script cache flushed",
    target: "redis",
    async strike({ redis }) {
      await Promise.all(redis.servers.map(({ client }) => client.script("FLUSH")));
      return true;
    },
  },
  {
    name: "timer jobs deleted",
    target: "redis",
    async strike({ redis }) {
      const deleted = await Promise.all(["timers", "settlements"].map((name) => deleteJobs(redis, name)));
      return deleted.some((count) => count > 0);
    },
  },
];

async function deleteJobs(redis, name: string): Promise<number> {
  const prefix = `ladders:{${name}}`;
  const { client: connection } = redis.servers[await redis.indexOf(prefix)];
  const queue = new Queue(name, { connection, prefix, skipMetasUpdate: true }).on("error", () => {});

  try {
    const count = await queue.count();
    await queue.drain(true);
    return count;
  } catch (error) {
    // A node that has just been started again refuses commands for a moment.
    if (String(error).includes("CLUSTERDOWN")) return 0;
    throw error;
  } finally {
    await queue.close();
  }
}
