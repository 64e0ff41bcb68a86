import { reader } from "../player/player.js";
import { useQuery } from "../server/calls.js";

/** A campaign's terms, once they have come. Without an id, nothing is asked. */
export function useCampaign(campaignId: string) {
  const client = reader.value;
  const { value } = useQuery(campaignId, async (signal) =>
    campaignId ? client.campaign.getCampaign({ campaignId }, { signal }) : undefined,
  );
  return value?.campaign;
}
