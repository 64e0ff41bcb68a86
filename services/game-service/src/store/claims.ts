import { luaScript, type RedisLink } from "@ladders/service-kit";

/** Sets KEYS[1] to ARGV[2] for ARGV[3] ms if it holds ARGV[1] ("" for nothing). Returns whether it now holds ARGV[2]. */
const SWAP = luaScript(`
  local held = redis.call("GET", KEYS[1]) or ""
  if held == ARGV[2] then return 1 end
  if held ~= ARGV[1] then return 0 end

  redis.call("SET", KEYS[1], ARGV[2], "PX", ARGV[3])
  return 1
`);

const CLAIM_LIFETIME_MS = 24 * 3_600_000;

/** Ties a key to a game, which may not exist yet. Replicas that race for one key agree on one game. */
export interface Claim {
  readonly gameId: string;
  readonly madeAt: number;
  /** Tells a retry from another request with the same id. */
  readonly fingerprint: string;
}

export async function readClaim(redis: RedisLink, key: string): Promise<Claim | undefined> {
  const held = await redis.run((client) => client.get(key));
  if (held === null) return undefined;

  const [gameId = "", madeAt, fingerprint = ""] = held.split(" ");
  return { gameId, madeAt: Number(madeAt), fingerprint };
}

/** Replaces a claim, unless somebody else has replaced it first. */
export async function swapClaim(
  redis: RedisLink,
  key: string,
  seen: Claim | undefined,
  next: Claim,
): Promise<boolean> {
  return (
    (await redis.evaluate(SWAP, [key], [seen ? format(seen) : "", format(next), CLAIM_LIFETIME_MS])) === 1
  );
}

function format({ gameId, madeAt, fingerprint }: Claim): string {
  return `${gameId} ${madeAt} ${fingerprint}`;
}
