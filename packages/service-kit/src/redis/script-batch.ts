import { type LuaScript, luaScript, type RedisConnection, type ScriptArgument } from "./redis-connection.js";

/** Keeps Redis's other clients from waiting long for one script. */
const MAX_CALLS = 250;

const LENGTH_BYTES = 4;

interface ScriptCall {
  readonly keys: readonly string[];
  readonly args: readonly ScriptArgument[];
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/**
 * Sends the calls of one script that are made together as one command, which costs both sides much less than a
 * command for each. Every call still succeeds or fails by itself. The script must not return nil.
 */
export class ScriptBatch {
  readonly #redis: RedisConnection;
  readonly #script: LuaScript;
  readonly #loop: LuaScript;
  readonly #calls: ScriptCall[] = [];

  constructor(redis: RedisConnection, script: LuaScript) {
    this.#redis = redis;
    this.#script = script;
    this.#loop = inALoop(script);
  }

  evaluate(keys: readonly string[], args: readonly ScriptArgument[]): Promise<unknown> {
    // Where Redis is sharded, all the keys of a command must share a slot.
    if (this.#redis.isSharded) return this.#redis.evaluate(this.#script, keys, args);

    return new Promise((resolve, reject) => {
      if (this.#calls.push({ keys, args, resolve, reject }) === 1) queueMicrotask(this.#flush);
    });
  }

  readonly #flush = () => {
    while (this.#calls.length > 0) void this.#send(this.#calls.splice(0, MAX_CALLS));
  };

  async #send(calls: readonly ScriptCall[]): Promise<void> {
    const allKeys: string[] = [];
    const allArgs: ScriptArgument[] = [];
    for (const { keys, args } of calls) {
      allKeys.push(...keys);
      allArgs.push(keys.length, args.length, ...args);
    }

    try {
      const replies = (await this.#redis.evaluate(this.#loop, allKeys, [pack(allArgs)])) as unknown[];
      calls.forEach(({ resolve, reject }, index) => {
        const reply = replies[index];
        if (reply instanceof Error) reject(this.#redis.explain(reply));
        else resolve(reply);
      });
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  }
}

/** Packs many arguments into one, each after its length. ioredis takes several times as long to send them separately. */
function pack(args: readonly ScriptArgument[]): Buffer {
  const parts = args.map((arg) => (typeof arg === "number" ? String(arg) : arg));
  const packed = Buffer.allocUnsafe(
    parts.reduce((sum, part) => sum + LENGTH_BYTES + Buffer.byteLength(part), 0),
  );

  let at = 0;
  for (const part of parts) {
    const start = at + LENGTH_BYTES;
    const length = typeof part === "string" ? packed.write(part, start) : part.copy(packed, start);
    at = packed.writeUInt32LE(length, at) + length;
  }
  return packed;
}

/**
 * Wraps a script so that it runs once for each call. Its one argument packs each call's counts of keys and arguments, and
 * those arguments.
 */
function inALoop({ lua }: LuaScript): LuaScript {
  return luaScript(`
    local function run(KEYS, ARGV) ${lua} end

    local packed, unpackNext = ARGV[1], struct.unpack
    local replies, key, at = {}, 1, 1
    while at <= #packed do
      local args, keyCount, argCount = {}
      keyCount, argCount, at = unpackNext("<I4c0I4c0", packed, at)
      for index = 1, tonumber(argCount) do args[index], at = unpackNext("<I4c0", packed, at) end

      local ok, reply = pcall(run, { unpack(KEYS, key, key + keyCount - 1) }, args)
      -- Lua's own errors have no code, until Redis gives them one as they leave a script.
      replies[#replies + 1] = ok and reply or { err = string.gsub(reply, "^user_script:", "ERR %0") }
      key = key + keyCount
    end
    return replies
  `);
}
