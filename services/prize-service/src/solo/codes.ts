import { proto } from "@ladders/contracts";
import { invalidField, luaScript, type RedisConnection } from "@ladders/service-kit";
import type { Campaigns } from "../campaigns/campaigns.js";
import type { Campaign } from "../campaigns/terms.js";
import {
  CHECK_FORMAT,
  campaignKeys,
  codesKey,
  KEYS,
  readTogether,
  runScript,
} from "../ledger/stored-format.js";
import { type Actor, AUDIT, runAudited } from "../staff/audit-log.js";

/**
 * Lua that defines `countCodes`, to be called after a prize's codes have changed. It raises the campaign's version, so
 * that every replica reads the new stock.
 */
export const COUNT_CODES = `
local function countCodes(campaign, codes, prizeId)
  local left = redis.call('SCARD', codes)
  redis.call('HSET', campaign, 'codes ' .. prizeId, left + (redis.call('HGET', campaign, 'given ' .. prizeId) or 0))
  redis.call('HINCRBY', campaign, 'version', 1)
  return left
end
`;

const PREAMBLE = `${COUNT_CODES}
local campaign, codeOwners, codes = unpack(KEYS, 2, 4)
local owner, prizeId = ARGV[1], string.match(ARGV[1], ' (.*)')
`;

const ADD = luaScript(`${CHECK_FORMAT}${AUDIT}${PREAMBLE}
local duplicates = {}
for at = 2, #ARGV do
  if redis.call('HSETNX', codeOwners, ARGV[at], owner) == 1 then redis.call('SADD', codes, ARGV[at])
  else table.insert(duplicates, at - 2) end
end

local left, added = countCodes(campaign, codes, prizeId), #ARGV - 1 - #duplicates
if added > 0 then audit({before = {left = left - added}, after = {left = left}}) end
return {'ADDED', {left, duplicates}}
`);

// A code that has been won keeps an owner, so that it can never be loaded again.
const REMOVE = luaScript(`${CHECK_FORMAT}${PREAMBLE}
local areWon, hasChanged = ARGV[2] == 'won', false
for at = 3, #ARGV do
  local wasInStock = redis.call('SREM', codes, ARGV[at]) == 1
  hasChanged = hasChanged or wasInStock

  if areWon then redis.call('HSETNX', codeOwners, ARGV[at], owner)
  elseif wasInStock then redis.call('HDEL', codeOwners, ARGV[at]) end
end

if hasChanged then countCodes(campaign, codes, prizeId) end
return {'REMOVED'}
`);

/** The prize that a code was loaded for. */
type Owner = `${string} ${string}`;

/** The voucher codes that are the stock of some prizes. A code belongs to one prize, of one campaign, at a time. */
export class Codes {
  readonly #redis: RedisConnection;
  readonly #campaigns: Campaigns;

  constructor(redis: RedisConnection, campaigns: Campaigns) {
    this.#redis = redis;
    this.#campaigns = campaigns;
  }

  /** Skips the codes that are in use. Codes that nobody won are taken over from a prize that can no longer give them. */
  async add(campaign: Campaign, prizeId: string, codes: readonly string[], actor: Actor) {
    if (!hasCodePrize(campaign, prizeId))
      throw invalidField("prize_id", `must name a prize of campaign ${campaign.id} whose kind is CODE`);

    const owner: Owner = `${campaign.id} ${prizeId}`;
    for (const [other, itsCodes] of await this.#groupByOwner(codes, () => owner)) {
      if (other !== owner && (await this.#isRetired(other))) await this.#remove(other, "unused", itsCodes);
    }

    const change = { actor, action: "AddCodes", campaignId: campaign.id, after: { prizeId } };
    const [, detail] = await runAudited(this.#redis, ADD, keysOf(owner), [owner, ...codes], change);

    const [left, duplicateIndexes] = detail as [number, number[]];
    const duplicateCount = duplicateIndexes.length;
    return { addedCount: codes.length - duplicateCount, duplicateCount, duplicateIndexes, left };
  }

  /**
   * Takes codes that have been won out of stock for good. Restoring a backup can put such a code back in stock, and it
   * may even be another campaign's stock.
   */
  async removeWon(wins: readonly { code: string; campaignId: string; prizeId: string }[]): Promise<void> {
    if (wins.length === 0) return;

    const codes = wins.map(({ code }) => code);
    const groups = await this.#groupByOwner(codes, (at) => `${wins[at]?.campaignId} ${wins[at]?.prizeId}`);
    for (const [owner, itsCodes] of groups) await this.#remove(owner, "won", itsCodes);
  }

  async #groupByOwner(codes: readonly string[], defaultOwnerOf: (index: number) => Owner) {
    const [owners] = await readTogether<[(Owner | null)[]]>(this.#redis, [
      ["hmget", KEYS.codeOwners, ...codes],
    ]);

    const groups = new Map<Owner, string[]>();
    for (const [index, code] of codes.entries()) {
      const owner = owners[index] ?? defaultOwnerOf(index);
      const group = groups.get(owner) ?? [];
      group.push(code);
      groups.set(owner, group);
    }
    return groups;
  }

  async #isRetired(owner: Owner): Promise<boolean> {
    const [campaignId = "", prizeId = ""] = owner.split(" ");
    const campaign = await this.#campaigns.find(campaignId);
    return (
      !campaign ||
      campaign.state === proto.CampaignState.CAMPAIGN_STATE_ENDED ||
      !hasCodePrize(campaign, prizeId)
    );
  }

  async #remove(owner: Owner, cause: "won" | "unused", codes: readonly string[]): Promise<void> {
    await runScript(this.#redis, REMOVE, keysOf(owner), [owner, cause, ...codes]);
  }
}

function hasCodePrize({ terms }: Campaign, prizeId: string): boolean {
  return terms.solo?.prizes.some(({ id, kind }) => id === prizeId && kind === "code") ?? false;
}

function keysOf(owner: Owner): string[] {
  const [campaignId = "", prizeId = ""] = owner.split(" ");
  return [campaignKeys(campaignId).campaign, KEYS.codeOwners, codesKey(campaignId, prizeId)];
}
