import { invalidField, luaScript, type RedisConnection } from "@ladders/service-kit";
import type { Campaign } from "../campaigns/terms.js";
import { CHECK_FORMAT, campaignKeys, codesKey } from "../ledger/stored-format.js";
import { type Actor, AUDIT, runAudited } from "../staff/audit-log.js";

/** Lua that defines what follows a change of a prize's codes. They are its stock, so the terms get a new version. */
export const COUNT_CODES = `
local function countCodes(campaign, codes, prizeId)
  local left = redis.call('SCARD', codes)
  redis.call('HSET', campaign, 'codes ' .. prizeId, left + (redis.call('HGET', campaign, 'given ' .. prizeId) or 0))
  redis.call('HINCRBY', campaign, 'version', 1)
  return left
end
`;

const ADD = luaScript(`${CHECK_FORMAT}${AUDIT}${COUNT_CODES}
local campaign, knownCodes, codes = unpack(KEYS, 2, 4)

local duplicates = {}
for at = 2, #ARGV do
  if redis.call('SADD', knownCodes, ARGV[at]) == 1 then redis.call('SADD', codes, ARGV[at])
  else table.insert(duplicates, at - 2) end
end

local left, added = countCodes(campaign, codes, ARGV[1]), #ARGV - 1 - #duplicates
if added > 0 then audit({before = {left = left - added}, after = {left = left}}) end
return {'ADDED', {left, duplicates}}
`);

/** The voucher codes that are the stock of some prizes. */
export class Codes {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  async add({ id, terms }: Campaign, prizeId: string, codes: readonly string[], actor: Actor) {
    const prize = terms.solo?.prizes.find((prize) => prize.id === prizeId);
    if (prize?.kind !== "code")
      throw invalidField("prize_id", `must name a prize of campaign ${id} whose kind is CODE`);

    const { campaign, knownCodes } = campaignKeys(id);
    const keys = [campaign, knownCodes, codesKey(id, prizeId)];
    const change = { actor, action: "AddCodes", campaignId: id, after: { prizeId } };
    const [, detail] = await runAudited(this.#redis, ADD, keys, [prizeId, ...codes], change);

    const [left, duplicateIndexes] = detail as [number, number[]];
    const duplicateCount = duplicateIndexes.length;
    return { addedCount: codes.length - duplicateCount, duplicateCount, duplicateIndexes, left };
  }
}
