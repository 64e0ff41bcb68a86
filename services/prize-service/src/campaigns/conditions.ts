import { type Caller, invalidField, luaScript, type RedisConnection } from "@ladders/service-kit";
import { ENTRY_COUNTS, entryCountKeys } from "../ledger/entry-counts.js";
import { CHECK_FORMAT, READ_TIME, runScript } from "../ledger/stored-format.js";
import { noGuests } from "./refusals.js";
import type { Campaign } from "./terms.js";

const ACCEPT = luaScript(`${CHECK_FORMAT}${READ_TIME}${ENTRY_COUNTS}
local player, version = unpack(ARGV)

local time = acceptTime(player, version)
if time then return {'ACCEPTED', time} end

local acceptances = acceptancesOf(player)
table.insert(acceptances, {version = version, time = now})
redis.call('HSET', accepted, player, cjson.encode(acceptances))
return {'ACCEPTED', now}
`);

/** Who has accepted which version of a campaign's conditions, and when. */
export class Conditions {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Returns when the player first accepted this version. */
  async accept(campaign: Campaign, player: Caller, version: string): Promise<number> {
    const { conditions, allowGuests } = campaign.terms;
    if (player.guest && !allowGuests) throw noGuests(campaign);
    if (!conditions) throw invalidField("campaign_id", "must name a campaign that has conditions");
    if (version !== conditions.version) {
      throw invalidField("version", `must be ${conditions.version}; show the player the present conditions`);
    }

    const [, time] = await runScript(this.#redis, ACCEPT, entryCountKeys(campaign.id), [player.id, version]);
    return Number(time);
  }
}
