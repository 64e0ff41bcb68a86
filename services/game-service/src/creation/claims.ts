import { luaScript, type RedisConnection, ScriptBatch } from "@ladders/service-kit";
import type { Heartbeat } from "../games/heartbeat.js";

const READ = luaScript(`return redis.call("GET", KEYS[1]) or ""`);

/** Sets KEYS[1] to ARGV[2] for ARGV[3] ms if it holds ARGV[1] ("" for nothing). Returns whether it now holds ARGV[2]. */
const SWAP = luaScript(`
  local held = redis.call("GET", KEYS[1]) or ""
  if held == ARGV[2] then return 1 end
  if held ~= ARGV[1] then return 0 end

  redis.call("SET", KEYS[1], ARGV[2], "PX", ARGV[3])
  return 1
`);

/** Deletes KEYS[1] if it names the game ARGV[1]. */
const DROP = luaScript(`
  if string.match(redis.call("GET", KEYS[1]) or "", "^%S*") ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])
`);

const CLAIM_LIFETIME_MS = 24 * 3_600_000;

/**
 * A claim is a Redis key that names a game, so that racing calls and retries agree on one. The game may not be stored
 * yet.
 */
export interface Claim {
  readonly gameId: string;
  readonly madeAt: number;
  /** A hash of the request, which shows whether a later one with the same id is a retry. */
  readonly fingerprint: string;
}

export class Claims {
  readonly #time: Heartbeat;
  readonly #reads: ScriptBatch;
  readonly #swaps: ScriptBatch;
  readonly #drops: ScriptBatch;

  constructor(redis: RedisConnection, time: Heartbeat) {
    this.#time = time;
    this.#reads = new ScriptBatch(redis, READ);
    this.#swaps = new ScriptBatch(redis, SWAP);
    this.#drops = new ScriptBatch(redis, DROP);
  }

  async read(key: string): Promise<Claim | undefined> {
    const held = String(await this.#reads.evaluate([key], []));
    if (held === "") return undefined;

    const [gameId = "", madeAt, fingerprint = ""] = held.split(" ");
    return { gameId, madeAt: Number(madeAt), fingerprint };
  }

  /** Replaces the claim that was seen, unless somebody else has replaced it first. */
  async swap(key: string, seen: Claim | undefined, gameId: string, fingerprint = ""): Promise<boolean> {
    const next = { gameId, madeAt: this.#time.now(), fingerprint };
    const args = [seen ? format(seen) : "", format(next), CLAIM_LIFETIME_MS];
    return (await this.#swaps.evaluate([key], args)) === 1;
  }

  /** Removes a key's claim, if it still names this game. */
  async drop(key: string, gameId: string): Promise<void> {
    await this.#drops.evaluate([key], [gameId]);
  }

  /** A claim dated in the future was made before the clock was set back, and counts as old too. */
  ageMs({ madeAt }: Claim): number {
    return Math.abs(this.#time.now() - madeAt);
  }
}

function format({ gameId, madeAt, fingerprint }: Claim): string {
  return `${gameId} ${madeAt} ${fingerprint}`;
}
