import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { type Actor, AUDIT, runAudited } from "../staff/audit-log.js";
import { readCurrencies } from "./currencies.js";
import { CHECK_FORMAT, currencyKeys, KEYS, payoutsKey, STAMP_FORMAT } from "./stored-format.js";

const ERASE = luaScript(`${CHECK_FORMAT}${AUDIT}
local erased, names, formerNames, totals, payouts = unpack(KEYS, 2, 6)
local leaderboards = {unpack(KEYS, 7)}
local player, totalCount = ARGV[1], tonumber(ARGV[2])

if redis.call('HLEN', totals) ~= totalCount then return {'NEW_CURRENCY'} end
if redis.call('SADD', erased, player) == 0 then return {'ERASED', 0} end

${STAMP_FORMAT}
redis.call('HDEL', names, player)
redis.call('HDEL', formerNames, player)
for _, winnings in ipairs(leaderboards) do redis.call('ZREM', winnings, player) end

local entryCount = redis.call('ZCARD', payouts)
audit({before = {erased = false}, after = {erased = true, entryCount = entryCount}})
return {'ERASED', entryCount}
`);

/**
 * Removes a player's name from the ledger. Names are stored apart from the entries, so this is one small step. The note
 * of an adjustment stays, since staff wrote it.
 */
export class Eraser {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Returns how many entries had the name. */
  async erase(playerId: string, actor: Actor): Promise<number> {
    const { used, totalCount } = await readCurrencies(this.#redis);
    const leaderboards = used.map((currency) => currencyKeys(currency).winnings);
    const keys = [
      KEYS.erased,
      KEYS.names,
      KEYS.formerNames,
      KEYS.totals,
      payoutsKey(playerId),
      ...leaderboards,
    ];

    const change = { actor, action: "EraseName", playerId };
    const [outcome, entryCount] = await runAudited(this.#redis, ERASE, keys, [playerId, totalCount], change);
    return outcome === "NEW_CURRENCY" ? this.erase(playerId, actor) : Number(entryCount);
  }
}
