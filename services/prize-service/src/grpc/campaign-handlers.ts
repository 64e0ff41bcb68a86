import { durationToProto, prizeTableToProto, proto, soloTermsToProto, timeToProto } from "@ladders/contracts";
import {
  type Call,
  campaignIdField,
  type Handlers,
  hasRole,
  invalidField,
  optionalCampaignIdField,
  PLAYERS,
  pageSizeField,
  parseRequest,
  STAFF,
} from "@ladders/service-kit";
import { z } from "zod";
import { type Campaigns, etagOf } from "../campaigns/campaigns.js";
import { isPacedOut, nextOfferTime } from "../campaigns/pacing.js";
import type { Pictures } from "../campaigns/pictures.js";
import { allowance, type Campaign, dayOf, type GivenTerms, isUnlimited } from "../campaigns/terms.js";
import type { Entrant } from "../ledger/entry-counts.js";
import type { SoloGames } from "../solo/solo-games.js";
import { pictureIdField, TERMS } from "./terms-request.js";

type TermName = keyof typeof TERMS.shape;
const TERM_NAMES = Object.keys(TERMS.shape) as TermName[];

const NAMES_CAMPAIGN = z.object({ campaign: z.object({ id: campaignIdField }, "is required") });
const CAMPAIGN_ID = z.object({ campaignId: campaignIdField });

const GET_PICTURE = z.object({ pictureId: pictureIdField });

const NO_ENTRANT = { nextEntryTime: undefined, soloOffer: undefined, conditionsAccepted: false };

/** The calls that set and read a campaign's terms. */
export function campaignHandlers(
  campaigns: Campaigns,
  soloGames: SoloGames,
  pictures: Pictures,
  maxPageSize: number,
) {
  const listCampaigns = z.object({
    pageSize: pageSizeField(maxPageSize),
    pageToken: optionalCampaignIdField,
  });

  return {
    async createCampaign(request, call) {
      const { id } = parseRequest(NAMES_CAMPAIGN, request).campaign;
      const terms = parseRequest(z.object({ campaign: TERMS }), request).campaign;
      await pictures.checkLook(terms.look);
      return { campaign: toProto(await campaigns.create(id, terms, call.caller), call) };
    },

    async updateCampaign(request, call) {
      const { id } = parseRequest(NAMES_CAMPAIGN, request).campaign;
      const changes = parseChanges(request);
      await pictures.checkLook(changes.look);
      return {
        campaign: toProto(
          await campaigns.update(id, changes, { etag: request.etag, actor: call.caller }),
          call,
        ),
      };
    },

    async getCampaign(request, call) {
      const { campaignId } = parseRequest(CAMPAIGN_ID, request);
      const { callerId } = call;
      if (!callerId || !hasRole(call, PLAYERS)) {
        return { campaign: toProto(await campaigns.get(campaignId), call), ...NO_ENTRANT };
      }

      const { campaign, entrant, offer } = await soloGames.offer(campaignId, callerId);
      const standing = standingOf(campaign, entrant ?? (await campaigns.entrantOf(campaign, callerId)));
      return { campaign: toProto(campaign, call), ...standing, soloOffer: offer };
    },

    async listCampaigns(request, call) {
      const { pageSize, pageToken } = parseRequest(listCampaigns, request);
      const found = await campaigns[hasRole(call, STAFF) ? "list" : "listBegun"](pageToken, pageSize + 1);
      return {
        campaigns: found.slice(0, pageSize).map((campaign) => toProto(campaign, call)),
        nextPageToken: found.length > pageSize ? (found[pageSize - 1]?.id ?? "") : "",
      };
    },

    async getCampaignReport(request, call) {
      const campaign = await campaigns.get(parseRequest(CAMPAIGN_ID, request).campaignId);
      return { campaign: toProto(campaign, call), ...(await campaigns.report(campaign)) };
    },

    addPicture: async ({ data }, { caller }) => ({ pictureId: await pictures.add(data, caller) }),

    getPicture: async (request) => pictures.get(parseRequest(GET_PICTURE, request).pictureId),
  } satisfies Partial<Handlers<proto.CampaignServiceDefinition>>;
}

function standingOf(campaign: Campaign, entrant: Entrant) {
  const today = dayOf(campaign.terms, campaign.readAt);
  const { entriesLeft, nextEntryTime } = allowance(campaign.terms, entrant, today);

  const waitsForPrizes = isPacedOut(campaign, today) && (entriesLeft !== 0 || nextEntryTime !== undefined);
  const comeBackTime = waitsForPrizes ? nextOfferTime(campaign, today) : nextEntryTime;
  return { entriesLeft, nextEntryTime: timeToProto(comeBackTime), conditionsAccepted: entrant.hasAccepted };
}

/** The terms to change: those that the update mask names, or all that are set if there is no mask. */
function parseChanges({ campaign, updateMask = [] }: proto.UpdateCampaignRequest): Partial<GivenTerms> {
  const isSet = (name: TermName) =>
    name === "titles" ? Object.keys(campaign?.titles ?? {}).length > 0 : campaign?.[name];
  const names = updateMask.length > 0 ? updateMask.map(termNamed) : TERM_NAMES.filter(isSet);

  const schema = z.object(Object.fromEntries(names.map((name) => [name, TERMS.shape[name]])));
  const changes = parseRequest(z.object({ campaign: schema }), { campaign }).campaign;
  return Object.fromEntries(names.map((name) => [name, changes[name]]));
}

/** Finds the term for a path of the mask. gRPC clients send snake case, and JSON and TypeScript clients camel case. */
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
    prizeTable: terms.solo ? undefined : prizeTableToProto(terms.prizeTable),
    solo: terms.solo && soloTermsToProto(terms.solo),
    unlimitedEntries: isUnlimited(terms),
    ...(hasRole(call, STAFF) ? { etag: etagOf(terms) } : { budgetCents: 0 }),
    startTime: new Date(terms.startTime),
    endTime: timeToProto(terms.endTime),
    botsAfter: terms.botsAfter === undefined ? undefined : durationToProto(terms.botsAfter),
    turnTimeout: terms.turnTimeout === undefined ? undefined : durationToProto(terms.turnTimeout),
  });
}
