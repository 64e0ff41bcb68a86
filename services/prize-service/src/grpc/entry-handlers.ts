import { type proto, timeToProto } from "@ladders/contracts";
import { campaignIdField, type Handlers, integerField, parseRequest } from "@ladders/service-kit";
import { z } from "zod";
import type { Campaigns } from "../campaigns/campaigns.js";
import type { Conditions } from "../campaigns/conditions.js";
import type { Granted, Grants } from "../campaigns/grants.js";
import { requestIdField, winnerIdField } from "./requests.js";
import { versionField } from "./terms-request.js";

const MAX_GRANTED_ENTRIES = 10_000;

const REVOKE_GRANT = z.object({ campaignId: campaignIdField, requestId: requestIdField });
const GRANT_ENTRIES = REVOKE_GRANT.extend({
  playerId: winnerIdField,
  count: integerField(1, MAX_GRANTED_ENTRIES),
});
const ACCEPT_CONDITIONS = z.object({ campaignId: campaignIdField, version: versionField });

/** The calls that come before a player can enter. */
export function entryHandlers(campaigns: Campaigns, grants: Grants, conditions: Conditions) {
  return {
    async grantEntries(request, { caller }) {
      const { campaignId, requestId, playerId, count } = parseRequest(GRANT_ENTRIES, request);
      return toProto(await grants.grant(await campaigns.get(campaignId), requestId, playerId, count, caller));
    },

    async revokeGrant(request, { caller }) {
      const { campaignId, requestId } = parseRequest(REVOKE_GRANT, request);
      return toProto(await grants.revoke(await campaigns.get(campaignId), requestId, caller));
    },

    async acceptConditions(request, { caller }) {
      const { campaignId, version } = parseRequest(ACCEPT_CONDITIONS, request);
      const time = await conditions.accept(await campaigns.get(campaignId), caller, version);
      return { version, time: new Date(time) };
    },
  } satisfies Partial<Handlers<proto.CampaignServiceDefinition>>;
}

function toProto({ grant, entriesLeft }: Granted): proto.GrantEntriesResponse {
  return {
    grant: { ...grant, time: new Date(grant.time), revokeTime: timeToProto(grant.revokeTime) },
    entriesLeft,
  };
}
