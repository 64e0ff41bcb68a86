import {
  DEFAULT_CAMPAIGN_CURRENCY,
  durationFromProto,
  durationToProto,
  prizeTableToProto,
  proto,
  timeToProto,
} from "@ladders/contracts";
import { STANDARD_PRIZE_TABLE, topPrizeCents } from "@ladders/rules";
import {
  type Call,
  campaignIdField,
  type Handlers,
  integerField,
  invalidField,
  optionalCampaignIdField,
  pageSizeField,
  parseRequest,
  textField,
} from "@ladders/service-kit";
import { z } from "zod";
import type { Admissions } from "../campaigns/admissions.js";
import { isZoneName, ZONE_PROBLEM } from "../campaigns/calendar.js";
import type { Campaigns } from "../campaigns/campaigns.js";
import { type Campaign, type GivenTerms, hasNoLimit } from "../campaigns/terms.js";
import { isOperator } from "./access.js";
import { holdHandlers } from "./hold-handlers.js";
import { isRealCurrency, PRIZE_TABLE, timeField } from "./requests.js";

const MAX_BUDGET_CENTS = 1_000_000_000_000;
const MIN_DURATION_MS = 1000;
const MAX_BOTS_AFTER_MS = 10 * 60_000;
const MAX_TURN_TIMEOUT_MS = 3600_000;

const entryLimitField = z.int().min(0, "must not be negative");

/** In milliseconds, if it is set. */
function durationField(maxMs: number, problem: string) {
  return z
    .object({ seconds: z.number(), nanos: z.number() })
    .transform(durationFromProto)
    .refine((ms) => ms >= MIN_DURATION_MS && ms <= maxMs, problem)
    .optional();
}

/** Each gives its default for a field that isn't set. */
export const TERMS = z.object({
  title: textField(100),
  currency: z
    .string()
    .transform((code) => code || DEFAULT_CAMPAIGN_CURRENCY)
    .refine(isRealCurrency, "must be an ISO 4217 code in capitals, such as USD or EUR"),
  prizeTable: PRIZE_TABLE.refine((table) => topPrizeCents(table) > 0, "must have a prize").default(
    prizeTableToProto(STANDARD_PRIZE_TABLE),
  ),
  budgetCents: integerField(1, MAX_BUDGET_CENTS),
  startTime: timeField,
  endTime: timeField,
  timeZone: textField(100)
    .transform((zone) => zone || "UTC")
    .refine(isZoneName, ZONE_PROBLEM),
  entriesPerDay: entryLimitField,
  entriesPerPlayer: entryLimitField,
  unlimitedEntries: z.boolean(),
  allowGuests: z.boolean(),
  paused: z.boolean(),
  botsAfter: durationField(MAX_BOTS_AFTER_MS, "must be from 1 s to 10 min"),
  turnTimeout: durationField(MAX_TURN_TIMEOUT_MS, "must be from 1 s to 1 h"),
});
type TermName = keyof typeof TERMS.shape;
const TERM_NAMES = Object.keys(TERMS.shape) as TermName[];

const NAMES_CAMPAIGN = z.object({ campaign: z.object({ id: campaignIdField }, "is required") });
const CAMPAIGN_ID = z.object({ campaignId: campaignIdField });

export function campaignHandlers(
  campaigns: Campaigns,
  admissions: Admissions,
  maxPageSize: number,
): Handlers<proto.CampaignServiceDefinition> {
  const listCampaigns = z.object({
    pageSize: pageSizeField(maxPageSize),
    pageToken: optionalCampaignIdField,
  });

  return {
    async createCampaign(request, call) {
      const { id } = parseRequest(NAMES_CAMPAIGN, request).campaign;
      const terms = parseRequest(z.object({ campaign: TERMS }), request).campaign;
      return { campaign: toProto(await campaigns.create(id, terms), call) };
    },

    async updateCampaign(request, call) {
      const { id } = parseRequest(NAMES_CAMPAIGN, request).campaign;
      return { campaign: toProto(await campaigns.update(id, parseChanges(request)), call) };
    },

    async getCampaign(request, call) {
      const campaign = await campaigns.get(parseRequest(CAMPAIGN_ID, request).campaignId);
      const { entriesLeft, nextEntryTime } =
        call.callerId && call.caller.role !== "service"
          ? await campaigns.allowanceOf(campaign, call.callerId)
          : {};
      return { campaign: toProto(campaign, call), entriesLeft, nextEntryTime: timeToProto(nextEntryTime) };
    },

    async listCampaigns(request, call) {
      const { pageSize, pageToken } = parseRequest(listCampaigns, request);
      const found = await campaigns[isOperator(call) ? "list" : "listBegun"](pageToken, pageSize + 1);
      return {
        campaigns: found.slice(0, pageSize).map((campaign) => toProto(campaign, call)),
        nextPageToken: found.length > pageSize ? (found[pageSize - 1]?.id ?? "") : "",
      };
    },

    async getCampaignReport(request, call) {
      const campaign = await campaigns.get(parseRequest(CAMPAIGN_ID, request).campaignId);
      return { campaign: toProto(campaign, call), ...(await campaigns.report(campaign)) };
    },

    ...holdHandlers(admissions),
  };
}

/** The terms that the mask names, or with no mask those that are set. */
function parseChanges({ campaign, updateMask = [] }: proto.UpdateCampaignRequest): Partial<GivenTerms> {
  const names =
    updateMask.length > 0 ? updateMask.map(termNamed) : TERM_NAMES.filter((name) => campaign?.[name]);

  const schema = z.object(Object.fromEntries(names.map((name) => [name, TERMS.shape[name]])));
  const changes = parseRequest(z.object({ campaign: schema }), { campaign }).campaign;
  return Object.fromEntries(names.map((name) => [name, changes[name]]));
}

/** A mask's path is in snake case, or from JSON and TypeScript in camel case. */
function termNamed(path: string): TermName {
  const name = TERM_NAMES.find((name) => name.toLowerCase() === path.replaceAll("_", "").toLowerCase());
  if (name) return name;
  throw invalidField(
    "update_mask",
    `must name whole fields that can be changed, and not ${JSON.stringify(path.slice(0, 40))}`,
  );
}

function toProto({ id, terms, state }: Campaign, call: Call): proto.Campaign {
  return proto.Campaign.fromPartial({
    ...terms,
    id,
    state,
    title: terms.title || id,
    prizeTable: prizeTableToProto(terms.prizeTable),
    unlimitedEntries: hasNoLimit(terms),
    budgetCents: isOperator(call) ? terms.budgetCents : 0,
    startTime: new Date(terms.startTime),
    endTime: timeToProto(terms.endTime),
    botsAfter: terms.botsAfter === undefined ? undefined : durationToProto(terms.botsAfter),
    turnTimeout: terms.turnTimeout === undefined ? undefined : durationToProto(terms.turnTimeout),
  });
}
