import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, release, totalmem } from "node:os";
import { DATA_FOLDER, redisInfo, withStack } from "../ladders/stack.js";

const GIB = 2 ** 30;

export type Machine = Awaited<ReturnType<typeof describeMachine>>;

/** What the figures were measured on. It asks a running Redis how it stores, so that the report can't be wrong. */
export async function describeMachine() {
  const loadAverage = loadavg()[0]?.toFixed(2);
  const manifest = readFileSync(new URL("../package.json", import.meta.url), "utf8");
  const { dependencies }: { dependencies: Record<string, string> } = JSON.parse(manifest);

  return {
    cpu: `${availableParallelism()} × ${cpus()[0]?.model}, shared by servers and players`,
    memory: `${Math.round(totalmem() / GIB)} GiB`,
    system: `Linux ${release()}, load average ${loadAverage} at the start`,
    node: process.version,
    redis: await describeRedis(),
    peers: `boardgame.io ${dependencies["boardgame.io"]}, Colyseus ${dependencies["@colyseus/core"]}`,
  };
}

function describeRedis(): Promise<string> {
  return withStack(async ({ redis }) => {
    const [version, allocator] = await redisInfo(redis, ["redis_version", "mem_allocator"]);
    const [, syncPolicy] = (await redis.config("GET", "appendfsync")) as string[];
    const df = execFileSync("df", ["--output=fstype", DATA_FOLDER], { encoding: "utf8" });
    const fileSystem = df.trim().split("\n").at(-1);
    return `${version} with ${allocator}, appendfsync ${syncPolicy} on ${fileSystem}, over a Unix socket`;
  });
}
