// What game-service and prize-service both say about campaigns.
import { proto } from "@ladders/contracts";
import { z } from "zod";
import { RpcError } from "./rpc-error.js";

const ID_PROBLEM = "must be 1 to 63 of a-z, 0-9 and -";

/** Such an id is safe in a key and in a URL. */
export const optionalCampaignIdField = z.string().regex(/^[a-z\d-]{0,63}$/, ID_PROBLEM);

export const campaignIdField = optionalCampaignIdField.min(1, ID_PROBLEM);

const WHY_CLOSED: Partial<Record<proto.CampaignState, string>> = {
  [proto.CampaignState.CAMPAIGN_STATE_SCHEDULED]: "hasn't started yet",
  [proto.CampaignState.CAMPAIGN_STATE_PAUSED]: "is paused",
  [proto.CampaignState.CAMPAIGN_STATE_SPENT]: "has paid out its budget",
  [proto.CampaignState.CAMPAIGN_STATE_ENDED]: "has ended",
};

/** Words to follow "the campaign". */
export function whyClosed(state: proto.CampaignState): string {
  return WHY_CLOSED[state] ?? "isn't open";
}

/** The refusal of a campaign that isn't open. */
export function closedCampaignError(campaignId: string, state: proto.CampaignState): RpcError {
  const reason = state === proto.CampaignState.CAMPAIGN_STATE_SPENT ? "CAMPAIGN_SPENT" : "CAMPAIGN_NOT_OPEN";
  return new RpcError(reason, `campaign ${campaignId} ${whyClosed(state)}`, {
    metadata: { campaign_id: campaignId, state: proto.campaignStateToJSON(state) },
  });
}
