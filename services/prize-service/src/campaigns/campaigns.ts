import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { DEFAULT_CAMPAIGN_CURRENCY } from "@ladders/contracts";
import { STANDARD_PRIZE_TABLE } from "@ladders/rules";
import { invalidField, luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { type Entrant, hasAccepted, unusedGrants } from "../ledger/entry-counts.js";
import {
  CHECK_FORMAT,
  campaignKeys,
  KEYS,
  readTogether,
  STAMP_FORMAT,
  timeOf,
} from "../ledger/stored-format.js";
import { NEW_EDITION, newEdition } from "../solo/editions.js";
import { type Actor, AUDIT, runAudited } from "../staff/audit-log.js";
import { readReport } from "./report.js";
import { termChanges } from "./term-changes.js";
import {
  type Campaign,
  carryDay,
  changeTerms,
  checkBudget,
  checkStocks,
  checkTerms,
  completeTerms,
  dayOf,
  type GivenTerms,
  stateOf,
  type Terms,
  termFixedByPlay,
} from "./terms.js";

/**
 * Stores a campaign's terms. It refuses if the campaign's version is no longer ARGV[2], which is 0 for a new one, or if
 * the budget is less than what has been paid and held.
 */
const SAVE = luaScript(`${CHECK_FORMAT}${AUDIT}${NEW_EDITION}
local ids, campaign, firstCurrency, editions = unpack(KEYS, 2, 5)
local id, version, terms, givenTerms, budget, currency, mustBeUnplayed, solo, editionId, key = unpack(ARGV)

local stored = redis.call('HMGET', campaign, 'version', 'paid', 'held', 'entries')
if (stored[1] or '0') ~= version then return {'CONFLICT'} end
if mustBeUnplayed == '1' and tonumber(stored[4] or 0) > 0 then return {'CONFLICT'} end
if (stored[2] or 0) + (stored[3] or 0) > tonumber(budget) then return {'BUDGET_TOO_LOW'} end

${STAMP_FORMAT}
redis.call('HSET', campaign, 'terms', terms, 'budget', budget, 'version', version + 1)
redis.call('HSETNX', campaign, 'firstTerms', givenTerms)
redis.call('ZADD', ids, 0, id)
redis.call('SETNX', firstCurrency, currency)
if solo ~= '' and solo ~= termsOfEdition(campaign, editions) then newEdition(campaign, editions, editionId, key, solo) end
audit()
return {'SAVED'}
`);

interface SaveOptions {
  readonly given?: GivenTerms;
  readonly mustBeUnplayed?: boolean;
  readonly before?: Terms;
  readonly actor: Actor | undefined;
}

type Fields = (string | null)[];

/** The campaigns and their terms. They lie beside the ledger, so that one script can pay a prize and charge a budget. */
export class Campaigns {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Creates a campaign. If one with this id was created with the same terms, or has them now, this returns that one. */
  async create(id: string, given: GivenTerms, actor?: Actor): Promise<Campaign> {
    const { campaign, firstTerms, now } = await this.#read(id);

    if (campaign) {
      const { terms } = campaign;
      const completed = { ...completeTerms(given, terms.startTime), carriedDay: terms.carriedDay };
      const titled = (each: Terms) => ({ ...each, title: each.title || id });
      if (areEqual(firstTerms, given) || areEqual(titled(terms), titled(completed))) return campaign;

      throw new RpcError(
        "CAMPAIGN_EXISTS",
        `campaign ${id} exists with other terms; update it, or choose another id`,
        {
          metadata: { campaign_id: id },
        },
      );
    }

    const terms = completeTerms(given, now);
    checkTerms(terms);
    checkBudget(terms);
    return (await this.#save(id, "0", terms, { given, actor }))
      ? this.get(id)
      : this.create(id, given, actor);
  }

  /** Creates a paused stand-in with no budget for a campaign that was lost, so that its prizes can be entered again. */
  async revive(id: string, currency: string, startTime: number, actor?: Actor): Promise<Campaign> {
    const unknown = {
      title: "",
      prizeTable: STANDARD_PRIZE_TABLE,
      timeZone: "UTC",
      entriesPerDay: 0,
      entriesPerPlayer: 0,
    };
    const closed = { budgetCents: 0, paused: true, allowGuests: false };

    await this.#save(id, "0", completeTerms({ ...unknown, ...closed, currency }, startTime), { actor });
    return this.get(id);
  }

  /** Changes some terms. With an `etag`, it refuses if somebody has changed them since the caller read that. */
  async update(
    id: string,
    changes: Partial<GivenTerms>,
    options: { etag?: string; actor?: Actor | undefined } = {},
  ): Promise<Campaign> {
    const campaign = await this.get(id);
    const { terms: before, version, paidCents, entryCount, readAt } = campaign;
    const changed = changeTerms(before, changes, readAt);

    if (options.etag && options.etag !== etagOf(before)) {
      // If the change is there already, this is a retry, and it was our first attempt that changed the etag.
      if (areEqual(before, changed)) return campaign;
      throw campaignChanged(id);
    }

    checkTerms(changed);
    if (changes.solo) checkStocks({ ...campaign, terms: changed });

    const fixedTerm = termFixedByPlay(before, changed);
    if (fixedTerm && entryCount > 0) {
      throw invalidField(
        `campaign.${fixedTerm}`,
        "can't be changed once players have entered; create another campaign",
      );
    }

    // Lowering the budget to what has been paid is a way to end a campaign.
    const isLowered = changed.budgetCents < before.budgetCents;
    if ((paidCents === 0 && isLowered) || (changes.prizeTable && !changed.solo)) checkBudget(changed);

    // A new time zone mustn't give players a second day's entries. That can't happen if nobody has entered yet.
    const movesDays = changed.timeZone !== before.timeZone;
    const mustBeUnplayed = (movesDays || fixedTerm !== undefined) && entryCount === 0;
    const carriedDay = mustBeUnplayed ? undefined : carryDay(before, changed.timeZone, readAt);
    const terms = movesDays ? { ...changed, carriedDay } : changed;

    return (await this.#save(id, version, terms, { mustBeUnplayed, before, actor: options.actor }))
      ? this.get(id)
      : this.update(id, changes, options);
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

  /** How many entries a player has used in a campaign with tables, and whether they have accepted its conditions. */
  async entrantOf({ id, terms, readAt }: Campaign, playerId: string): Promise<Entrant> {
    const keys = campaignKeys(id);
    const [onDay, inAll, granted, accepted] = await readTogether<Fields>(this.#redis, [
      ["hget", keys.playerDays, `${dayOf(terms, readAt).date} ${playerId}`],
      ["hget", keys.players, playerId],
      ["hget", keys.granted, playerId],
      ["hget", keys.accepted, playerId],
    ]);

    return {
      today: Number(onDay),
      inAll: Number(inAll),
      granted: unusedGrants(granted),
      hasAccepted: hasAccepted(accepted, terms.conditions?.version),
    };
  }

  report(campaign: Campaign) {
    return readReport(this.#redis, campaign);
  }

  async #read(id: string): Promise<{ campaign?: Campaign; firstTerms?: GivenTerms; now: number }> {
    const [fields, time] = await readTogether<[Record<string, string>, Fields]>(this.#redis, [
      ["hgetall", campaignKeys(id).campaign],
      ["time"],
    ]);
    const now = timeOf(time);
    const { terms: json, firstTerms: firstJson, version } = fields;
    if (!json || !firstJson || !version) return { now };

    const figure = (name: string) => Number(fields[name] ?? 0);
    const terms = parseTerms(json);
    const stocks = new Map(
      terms.solo?.prizes.map(({ id }) => [
        id,
        { given: figure(`given ${id}`), codes: figure(`codes ${id}`) },
      ]),
    );

    const spending = { terms, paidCents: figure("paid"), stocks };
    const counts = { editionId: figure("edition"), entryCount: figure("entries") };
    const campaign = { id, version, ...spending, ...counts, state: stateOf(spending, now), readAt: now };
    return { campaign, firstTerms: parseTerms(firstJson), now };
  }

  /**
   * Returns false if somebody has changed the campaign since it was read. With `mustBeUnplayed`, it also does if
   * somebody has entered.
   */
  async #save(
    id: string,
    version: string,
    terms: Terms,
    { given = terms, mustBeUnplayed = false, before, actor }: SaveOptions,
  ): Promise<boolean> {
    const keys = [KEYS.campaigns, campaignKeys(id).campaign, KEYS.firstCurrency, campaignKeys(id).editions];
    const args = [
      id,
      version,
      JSON.stringify(terms),
      JSON.stringify(given),
      terms.budgetCents,
      terms.currency,
      Number(mustBeUnplayed),
      ...(terms.solo ? [JSON.stringify(terms.solo), ...newEdition()] : [""]),
    ];
    const values = termChanges(before, terms);
    const isChange = Object.keys(values.after).length > 0;
    const action = before ? "UpdateCampaign" : "CreateCampaign";
    const change = {
      actor: isChange ? actor : undefined,
      action,
      campaignId: id,
      currency: terms.currency,
      ...values,
    };
    const [outcome] = await runAudited(this.#redis, SAVE, keys, args, change);

    if (outcome === "BUDGET_TOO_LOW") {
      throw invalidField(
        "campaign.budget_cents",
        "must cover what has been paid, and what games under way may still win",
      );
    }
    return outcome === "SAVED";
  }
}

/** A hash of the terms. The stored version wouldn't do as an etag, because it also rises when codes are loaded. */
export function etagOf(terms: Terms): string {
  return createHash("sha256").update(JSON.stringify(terms)).digest("hex").slice(0, 16);
}

function campaignChanged(id: string): RpcError {
  return new RpcError(
    "CAMPAIGN_CHANGED",
    `somebody has changed campaign ${id} since you read it; read it again, and make your change anew`,
    { metadata: { campaign_id: id } },
  );
}

/** Terms that were stored in format 2 name no currency. */
function parseTerms(json: string): Terms {
  return { currency: DEFAULT_CAMPAIGN_CURRENCY, ...JSON.parse(json) };
}

/** A term that is absent equals one that is undefined, or has its default. */
function areEqual(one: GivenTerms | undefined, other: GivenTerms): boolean {
  const defaults = { unlimitedEntries: false, grantedEntries: false, paced: false, titles: {} };
  const asStored = (terms?: GivenTerms) =>
    JSON.parse(JSON.stringify({ ...defaults, ...terms, isLimitDefault: undefined }));
  return isDeepStrictEqual(asStored(one), asStored(other));
}
