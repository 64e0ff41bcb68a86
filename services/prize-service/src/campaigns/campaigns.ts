import { invalidField, luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { CHECK_FORMAT, campaignKeys, KEYS, readTogether, runScript } from "../ledger/stored-format.js";
import { readReport } from "./report.js";
import {
  allowance,
  type Campaign,
  checkBudget,
  checkSchedule,
  dayOf,
  type GivenTerms,
  stateOf,
  type Terms,
} from "./terms.js";

/** Stores terms, if the campaign still has the version ARGV[2] (0 for a new one) and the budget covers its debts. */
const SAVE = luaScript(`${CHECK_FORMAT}
local ids, campaign = KEYS[2], KEYS[3]
local id, version, terms, givenTerms, budget = unpack(ARGV)

local stored = redis.call('HMGET', campaign, 'version', 'paid', 'held')
if (stored[1] or '0') ~= version then return {'CONFLICT'} end
if (stored[2] or 0) + (stored[3] or 0) > tonumber(budget) then return {'BUDGET_TOO_LOW'} end

redis.call('HSET', campaign, 'terms', terms, 'budget', budget, 'version', version + 1)
redis.call('HSETNX', campaign, 'firstTerms', givenTerms)
redis.call('ZADD', ids, 0, id)
redis.call('SET', KEYS[1], 2)
return {'SAVED'}
`);

type Fields = (string | null)[];

/** The campaigns and their terms. They lie beside the ledger, so that one script can pay a prize and charge a budget. */
export class Campaigns {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Returns the campaign that is there, if it was created with these terms or has them now. */
  async create(id: string, given: GivenTerms): Promise<Campaign> {
    const { campaign, firstTerms, now } = await this.#read(id);

    if (campaign) {
      const withSameStart = { ...given, startTime: given.startTime ?? campaign.terms.startTime };
      if (firstTerms === stringify(given) || stringify(campaign.terms) === stringify(withSameStart))
        return campaign;
      throw new RpcError(
        "CAMPAIGN_EXISTS",
        `campaign ${id} exists with other terms; update it, or choose another id`,
        {
          metadata: { campaign_id: id },
        },
      );
    }

    const terms = { ...given, startTime: given.startTime ?? now };
    checkSchedule(terms);
    checkBudget(terms);
    return (await this.#save(id, "0", terms, given)) ? this.get(id) : this.create(id, given);
  }

  async update(id: string, changes: Partial<GivenTerms>): Promise<Campaign> {
    const { terms: before, version, paidCents, readAt } = await this.get(id);
    const given = { ...before, ...changes };
    const terms = { ...given, startTime: given.startTime ?? readAt };

    checkSchedule(terms);
    // Lowering the budget to what has been paid is a way to end a campaign.
    if (paidCents === 0 || changes.prizeTable) checkBudget(terms);
    return (await this.#save(id, version, terms, given)) ? this.get(id) : this.update(id, changes);
  }

  async get(id: string): Promise<Campaign> {
    const campaign = await this.find(id);
    if (campaign) return campaign;

    throw new RpcError("CAMPAIGN_NOT_FOUND", `there is no campaign ${id}; check its id`, {
      metadata: { campaign_id: id },
    });
  }

  async find(id: string): Promise<Campaign | undefined> {
    return (await this.#read(id)).campaign;
  }

  /** In the order of their ids. */
  async list(afterId: string, count: number): Promise<Campaign[]> {
    const [ids] = await readTogether<[string[]]>(this.#redis, [
      ["zrangebylex", KEYS.campaigns, `(${afterId}`, "+", "LIMIT", 0, count],
    ]);
    return Promise.all(ids.map((id) => this.get(id)));
  }

  /** The id of the campaign that holds money for a game, if any does. */
  async holderOf(gameId: string): Promise<string | undefined> {
    const [ids] = await readTogether<[string[]]>(this.#redis, [["zrange", KEYS.campaigns, 0, -1]]);
    const holds = await readTogether<number[]>(
      this.#redis,
      ids.map((id) => ["hexists", campaignKeys(id).holds, gameId]),
    );
    return ids[holds.indexOf(1)];
  }

  async allowanceOf({ id, terms, readAt }: Campaign, playerId: string) {
    const today = dayOf(terms, readAt);
    const [onDay, inAll] = await readTogether<Fields>(this.#redis, [
      ["hget", campaignKeys(id).playerDays, `${today.date} ${playerId}`],
      ["hget", campaignKeys(id).players, playerId],
    ]);
    return allowance(terms, { today: Number(onDay), inAll: Number(inAll) }, today);
  }

  report(campaign: Campaign) {
    return readReport(this.#redis, campaign);
  }

  async #read(id: string): Promise<{ campaign?: Campaign; firstTerms?: string | null; now: number }> {
    const [[json, firstTerms, version, paid], [seconds, microseconds]] = await readTogether<[Fields, Fields]>(
      this.#redis,
      [["hmget", campaignKeys(id).campaign, "terms", "firstTerms", "version", "paid"], ["time"]],
    );
    const now = Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
    if (!json || !version) return { now };

    const terms: Terms = JSON.parse(json);
    const paidCents = Number(paid);
    const campaign = { id, terms, version, paidCents, state: stateOf(terms, paidCents, now), readAt: now };
    return { campaign, firstTerms, now };
  }

  /** Returns false if somebody else has changed the campaign first. */
  async #save(id: string, version: string, terms: Terms, given: GivenTerms): Promise<boolean> {
    const keys = [KEYS.campaigns, campaignKeys(id).campaign];
    const args = [id, version, stringify(terms), stringify(given), terms.budgetCents];
    const [outcome] = await runScript(this.#redis, SAVE, keys, args);

    if (outcome === "BUDGET_TOO_LOW") {
      throw invalidField(
        "campaign.budget_cents",
        "must cover what has been paid, and what games under way may still win",
      );
    }
    return outcome === "SAVED";
  }
}

const STORED_FIELDS = [
  "title",
  "prizeTable",
  "winnerCents",
  "bumperCents",
  "budgetCents",
  "startTime",
  "endTime",
  "timeZone",
  "entriesPerDay",
  "entriesPerPlayer",
  "allowGuests",
  "paused",
  "botsAfter",
];

/** Equal terms give equal text. */
function stringify(terms: GivenTerms): string {
  return JSON.stringify(terms, STORED_FIELDS);
}
