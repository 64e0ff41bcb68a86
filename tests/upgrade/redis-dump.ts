// A Redis's contents as the commands that rebuild them. Unlike Redis's own files, these load into any version of it.
import type { Redis } from "ioredis";

/** Each character of a command stands for one byte. */
export type Command = string[];

export async function dumpRedis(redis: Redis): Promise<Command[]> {
  const commands = [];

  for (const key of (await redis.keysBuffer("*")).sort(Buffer.compare)) {
    commands.push(...(await commandsFor(redis, key)));

    const lifetimeMs = await redis.pttl(key);
    if (lifetimeMs > 0) commands.push(["PEXPIRE", key, lifetimeMs]);
  }

  return commands.map((command) =>
    command.map((part) => (Buffer.isBuffer(part) ? part.toString("latin1") : String(part))),
  );
}

export async function loadRedis(redis: Redis, commands: readonly Command[]): Promise<void> {
  await Promise.all(
    commands.map(([name, ...parts]) => redis.call(name, ...parts.map((part) => Buffer.from(part, "latin1")))),
  );
}

async function commandsFor(redis: Redis, key: Buffer) {
  const type = await redis.type(key);

  switch (type) {
    case "string":
      return [["SET", key, await redis.getBuffer(key)]];
    case "list":
      return [["RPUSH", key, ...(await redis.lrangeBuffer(key, 0, -1))]];
    case "set":
      return [["SADD", key, ...(await redis.smembersBuffer(key))]];
    case "hash": {
      const fields = await redis.hkeysBuffer(key);
      const values = await redis.hmgetBuffer(key, ...fields);
      return [["HSET", key, ...fields.flatMap((field, index) => [field, values[index]])]];
    }
    case "zset": {
      const members = await redis.zrangeBuffer(key, 0, -1);
      const scores = await redis.zmscore(key, ...members);
      return [["ZADD", key, ...members.flatMap((member, index) => [scores[index], member])]];
    }
    case "stream":
      return (await redis.xrangeBuffer(key, "-", "+")).map(([id, fields]) => ["XADD", key, id, ...fields]);
    default:
      throw new Error(`can't dump ${key}, whose type is ${type}`);
  }
}
