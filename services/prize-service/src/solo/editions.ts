// An edition is a campaign's solo terms together with a secret key. The seed of every game is derived from that key,
// the player and the game's number. So an offer can commit to a seed without storing anything, and a stored game needs
// neither its seed nor its board.
//
// A seed is shown only after its game is stored, and a stored game is never played again. If Redis lost that write, the
// player could play again with a seed that they know. Redis loses writes only in a restart or a failover, and both
// change its run id. So whenever the run id changes, we make a new edition.
import { createHash, createHmac, randomBytes, randomInt } from "node:crypto";
import { DICE_SEED_BYTES, type SoloTerms } from "@ladders/rules";
import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { LRUCache } from "lru-cache";
import { CHECK_FORMAT, campaignKeys, readTogether } from "../ledger/stored-format.js";
import { type Actor, AUDIT, runAudited } from "../staff/audit-log.js";

const KEY_LENGTH = 2 * DICE_SEED_BYTES;

/** Lua that defines `presentRun`, which returns Redis's run id. That is empty if Redis doesn't allow INFO. */
export const PRESENT_RUN = `
local function presentRun()
  local report = redis.pcall('INFO', 'server')
  return type(report) == 'string' and string.match(report, 'run_id:(%w+)') or ''
end
`;

/** Lua that defines the functions that read and replace a campaign's present edition. */
export const NEW_EDITION = `${PRESENT_RUN}
local function termsOfEdition(campaign, editions)
  local stored = redis.call('HGET', editions, redis.call('HGET', campaign, 'edition') or '')
  return stored and string.sub(stored, ${KEY_LENGTH + 2})
end

local function newEdition(campaign, editions, id, key, terms)
  redis.call('HSET', editions, id, key .. ' ' .. terms)
  redis.call('HSET', campaign, 'edition', id, 'run', presentRun())
end
`;

const RENEW = luaScript(`${CHECK_FORMAT}${AUDIT}${NEW_EDITION}
local campaign, editions = unpack(KEYS, 2, 3)
local id, key, onlyInNewRun = ARGV[1], ARGV[2], ARGV[3] == '1'

local terms = termsOfEdition(campaign, editions)
local isRenewed = onlyInNewRun and redis.call('HGET', campaign, 'run') == presentRun()
if terms and not isRenewed then
  newEdition(campaign, editions, id, key, terms)
  audit()
end
return {'RENEWED'}
`);

export interface Edition {
  readonly key: Buffer;
  readonly terms: SoloTerms;
}

/** The id and the key for `newEdition` in Lua. The id is random, since a counter would go back with a restore. */
export function newEdition(): [id: number, key: string] {
  return [randomInt(1, 10 ** 14), randomBytes(DICE_SEED_BYTES).toString("hex")];
}

export function diceOf({ key }: Edition, playerId: string, number: number) {
  const seed = createHmac("sha256", key).update(`${number} ${playerId}`).digest();
  return { diceSeed: seed.toString("hex"), diceCommitment: createHash("sha256").update(seed).digest("hex") };
}

export class Editions {
  readonly #redis: RedisConnection;
  readonly #known = new LRUCache<number, Edition>({ max: 1000 });

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Undefined if Redis has lost the edition. An edition never changes, so it is cached. */
  async find(campaignId: string, id: number): Promise<Edition | undefined> {
    const known = this.#known.get(id);
    if (known) return known;

    const [stored] = await readTogether<[string | null]>(this.#redis, [
      ["hget", campaignKeys(campaignId).editions, id],
    ]);
    if (!stored) return undefined;

    const edition = {
      key: Buffer.from(stored.slice(0, KEY_LENGTH), "hex"),
      terms: JSON.parse(stored.slice(KEY_LENGTH)),
    };
    this.#known.set(id, edition);
    return edition;
  }

  /**
   * Gives the campaign a new edition, and so new seeds. With `onlyInNewRun`, it does nothing if the edition was made in
   * this run of Redis. So replicas that all notice a restart make only one.
   */
  async renew(
    campaignId: string,
    { onlyInNewRun = false, actor }: { onlyInNewRun?: boolean; actor?: Actor } = {},
  ): Promise<void> {
    const { campaign, editions } = campaignKeys(campaignId);
    const change = { actor, action: "RenewSoloSeeds", campaignId };
    await runAudited(
      this.#redis,
      RENEW,
      [campaign, editions],
      [...newEdition(), Number(onlyInNewRun)],
      change,
    );
  }
}
