import { proto } from "@ladders/contracts";
import {
  closedCampaignError,
  invalidField,
  luaScript,
  type RedisConnection,
  RpcError,
} from "@ladders/service-kit";
import { ENTRY_COUNTS, entryCountKeys } from "../ledger/entry-counts.js";
import { CHECK_FORMAT, campaignKeys, READ_TIME, type StoredGrant } from "../ledger/stored-format.js";
import { type Actor, AUDIT, type Change, runAudited } from "../staff/audit-log.js";
import type { Campaign } from "./terms.js";

const FIND_GRANT = `${CHECK_FORMAT}${AUDIT}${READ_TIME}${ENTRY_COUNTS}
local grantIds, requestId = KEYS[8], ARGV[1]
local number, owner = string.match(redis.call('HGET', grantIds, requestId) or '', '^(%d+) (.*)')

local function found(player, grant) return {'FOUND', {player, cjson.encode(grant), (select(3, grantsOf(player)))}} end
`;

const GRANT = luaScript(`${FIND_GRANT}
local player, entries, mayGrant = ARGV[2], tonumber(ARGV[3]), ARGV[4] == '1'
if number then return found(owner, readGrant(owner, number)) end
if not mayGrant then return {'NONE'} end

local count, first, left = grantsOf(player)
local grant = {requestId = requestId, count = entries, left = entries, revokedCount = 0, time = now}
saveGrant(player, count + 1, grant, count + 1, first, left + entries)
redis.call('HSET', grantIds, requestId, (count + 1) .. ' ' .. player)
audit({before = {entriesLeft = left}, after = {entriesLeft = left + entries}})
return found(player, grant)
`);

const REVOKE = luaScript(`${FIND_GRANT}
if not number then return {'NONE'} end

local grant = readGrant(owner, number)
if not grant.revokeTime then
  local count, first, left = grantsOf(owner)
  grant.revokeTime, grant.revokedCount, grant.left = now, grant.left, 0
  saveGrant(owner, number, grant, count, first, left - grant.revokedCount)
  audit({playerId = owner, before = {entriesLeft = left}, after = {entriesLeft = left - grant.revokedCount}})
end
return found(owner, grant)
`);

const MAX_INT32 = 2 ** 31 - 1;

export interface Granted {
  readonly grant: StoredGrant & { readonly playerId: string };
  /** The unused entries of all that player's grants together. */
  readonly entriesLeft: number;
}

/** The entries that a shop gives its customers. */
export class Grants {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Grants entries. A repeated request gets its first grant back, even if the campaign has ended since. */
  async grant(
    campaign: Campaign,
    requestId: string,
    playerId: string,
    count: number,
    actor: Actor,
  ): Promise<Granted> {
    const { id, terms, state } = campaign;
    const hasEnded = state === proto.CampaignState.CAMPAIGN_STATE_ENDED;
    const mayGrant = Boolean(terms.grantedEntries) && !hasEnded;

    const change = { actor, action: "GrantEntries", campaignId: id, playerId, after: { requestId, count } };
    const granted = await this.#run(GRANT, change, [requestId, playerId, count, Number(mayGrant)]);
    if (!granted) {
      throw hasEnded
        ? closedCampaignError(id, state)
        : invalidField("campaign_id", "must name a campaign that has granted_entries");
    }

    if (granted.grant.playerId === playerId && granted.grant.count === count) return granted;
    throw new RpcError(
      "REQUEST_ID_REUSED",
      `request_id ${requestId} belongs to another grant; give this one a new id`,
    );
  }

  async revoke({ id }: Campaign, requestId: string, actor: Actor): Promise<Granted> {
    const change = { actor, action: "RevokeGrant", campaignId: id, after: { requestId } };
    const granted = await this.#run(REVOKE, change, [requestId]);
    if (granted) return granted;

    throw new RpcError("GRANT_NOT_FOUND", `campaign ${id} has no grant with the request_id ${requestId}`, {
      metadata: { campaign_id: id },
    });
  }

  async #run(
    script: typeof GRANT,
    change: Change & { readonly campaignId: string },
    args: (string | number)[],
  ): Promise<Granted | undefined> {
    const { campaignId } = change;
    const keys = [...entryCountKeys(campaignId), campaignKeys(campaignId).grantIds];
    const [outcome, detail] = await runAudited(this.#redis, script, keys, args, change);
    if (outcome === "NONE") return undefined;

    const [playerId, json, entriesLeft] = detail as [Buffer, Buffer, number];
    const grant = { ...JSON.parse(String(json)), playerId: String(playerId) };
    return { grant, entriesLeft: Math.min(entriesLeft, MAX_INT32) };
  }
}
