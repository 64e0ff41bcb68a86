import { isDeepStrictEqual } from "node:util";
import { DEFAULT_CAMPAIGN_CURRENCY } from "@ladders/contracts";
import { STANDARD_PRIZE_TABLE } from "@ladders/rules";
import { invalidField, luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import {
  CHECK_FORMAT,
  campaignKeys,
  KEYS,
  readTogether,
  runScript,
  STAMP_FORMAT,
  timeOf,
} from "../ledger/stored-format.js";
import { readReport } from "./report.js";
import {
  allowance,
  type Campaign,
  carryDay,
  changeTerms,
  checkBudget,
  checkSchedule,
  completeTerms,
  dayOf,
  type GivenTerms,
  stateOf,
  type Terms,
} from "./terms.js";

/** Stores terms, if the campaign still has the version ARGV[2] (0 for a new one) and the budget covers its debts. */
const SAVE = luaScript(`${CHECK_FORMAT}
local ids, campaign, firstCurrency = unpack(KEYS, 2, 4)
local id, version, terms, givenTerms, budget, currency, mustBeUnplayed = unpack(ARGV)

local stored = redis.call('HMGET', campaign, 'version', 'paid', 'held', 'entries')
if (stored[1] or '0') ~= version then return {'CONFLICT'} end
if mustBeUnplayed == '1' and tonumber(stored[4] or 0) > 0 then return {'CONFLICT'} end
if (stored[2] or 0) + (stored[3] or 0) > tonumber(budget) then return {'BUDGET_TOO_LOW'} end

${STAMP_FORMAT}
redis.call('HSET', campaign, 'terms', terms, 'budget', budget, 'version', version + 1)
redis.call('HSETNX', campaign, 'firstTerms', givenTerms)
redis.call('ZADD', ids, 0, id)
redis.call('SETNX', firstCurrency, currency)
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
      const { terms } = campaign;
      const completed = { ...completeTerms(given, terms.startTime), carriedDay: terms.carriedDay };
      if (areEqual(firstTerms, given) || areEqual(terms, completed)) return campaign;

      throw new RpcError(
        "CAMPAIGN_EXISTS",
        `campaign ${id} exists with other terms; update it, or choose another id`,
        {
          metadata: { campaign_id: id },
        },
      );
    }

    const terms = completeTerms(given, now);
    checkSchedule(terms);
    checkBudget(terms);
    return (await this.#save(id, "0", terms, { given })) ? this.get(id) : this.create(id, given);
  }

  /** Stands in for a campaign that was lost, with nothing to spend, so that its prizes can be entered again. */
  async revive(id: string, currency: string, startTime: number): Promise<Campaign> {
    const unknown = {
      title: "",
      prizeTable: STANDARD_PRIZE_TABLE,
      timeZone: "UTC",
      entriesPerDay: 0,
      entriesPerPlayer: 0,
    };
    const closed = { budgetCents: 0, paused: true, allowGuests: false };

    await this.#save(id, "0", completeTerms({ ...unknown, ...closed, currency }, startTime));
    return this.get(id);
  }

  async update(id: string, changes: Partial<GivenTerms>): Promise<Campaign> {
    const { terms: before, version, paidCents, entryCount, readAt } = await this.get(id);
    const changed = changeTerms(before, changes, readAt);

    checkSchedule(changed);
    // Lowering the budget to what has been paid is a way to end a campaign.
    const isLowered = changed.budgetCents < before.budgetCents;
    if ((paidCents === 0 && isLowered) || changes.prizeTable) checkBudget(changed);

    // Until somebody has entered, there is no day to protect.
    const movesDays = changed.timeZone !== before.timeZone;
    const mustBeUnplayed = movesDays && entryCount === 0;
    const carriedDay = mustBeUnplayed ? undefined : carryDay(before, changed.timeZone, readAt);
    const terms = movesDays ? { ...changed, carriedDay } : changed;

    return (await this.#save(id, version, terms, { mustBeUnplayed }))
      ? this.get(id)
      : this.update(id, changes);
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

  /** As `list`, without those whose start has yet to come. */
  async listBegun(afterId: string, count: number): Promise<Campaign[]> {
    const begun: Campaign[] = [];
    let page: Campaign[] = [];

    do {
      page = await this.list(page.at(-1)?.id ?? afterId, count);
      begun.push(...page.filter(({ terms, readAt }) => terms.startTime <= readAt));
    } while (page.length === count && begun.length < count);
    return begun.slice(0, count);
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

  async #read(id: string): Promise<{ campaign?: Campaign; firstTerms?: GivenTerms; now: number }> {
    const [[json, firstJson, version, paid, entries], time] = await readTogether<[Fields, Fields]>(
      this.#redis,
      [["hmget", campaignKeys(id).campaign, "terms", "firstTerms", "version", "paid", "entries"], ["time"]],
    );
    const now = timeOf(time);
    if (!json || !firstJson || !version) return { now };

    const terms = parseTerms(json);
    const paidCents = Number(paid);
    const state = stateOf(terms, paidCents, now);
    const campaign = { id, terms, version, paidCents, entryCount: Number(entries), state, readAt: now };
    return { campaign, firstTerms: parseTerms(firstJson), now };
  }

  /** Returns false if somebody else has changed the campaign first, or has entered one that must be unplayed. */
  async #save(
    id: string,
    version: string,
    terms: Terms,
    { given = terms, mustBeUnplayed = false }: { given?: GivenTerms; mustBeUnplayed?: boolean } = {},
  ): Promise<boolean> {
    const keys = [KEYS.campaigns, campaignKeys(id).campaign, KEYS.firstCurrency];
    const args = [
      id,
      version,
      JSON.stringify(terms),
      JSON.stringify(given),
      terms.budgetCents,
      terms.currency,
      Number(mustBeUnplayed),
    ];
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

/** Terms that were stored in format 2 name no currency. */
function parseTerms(json: string): Terms {
  return { currency: DEFAULT_CAMPAIGN_CURRENCY, ...JSON.parse(json) };
}

/** A term that is absent equals one that is undefined, and `unlimitedEntries` is false by default. */
function areEqual(one: GivenTerms | undefined, other: GivenTerms): boolean {
  const asStored = (terms?: GivenTerms) => JSON.parse(JSON.stringify({ unlimitedEntries: false, ...terms }));
  return isDeepStrictEqual(asStored(one), asStored(other));
}
