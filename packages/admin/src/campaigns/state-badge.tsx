import { proto } from "@ladders/client/web";
import { Badge } from "../components/layout.js";
import { formatDay } from "../formats.js";

const { CampaignState } = proto;

const STATES = new Map<proto.CampaignState, [name: string, tone?: "good" | "bad"]>([
  [CampaignState.CAMPAIGN_STATE_SCHEDULED, ["Scheduled"]],
  [CampaignState.CAMPAIGN_STATE_OPEN, ["Open", "good"]],
  [CampaignState.CAMPAIGN_STATE_PAUSED, ["Paused", "bad"]],
  [CampaignState.CAMPAIGN_STATE_SPENT, ["Spent", "bad"]],
  [CampaignState.CAMPAIGN_STATE_ENDED, ["Ended"]],
]);

export function StateBadge({ campaign }: { campaign: proto.Campaign }) {
  const [name, tone] = STATES.get(campaign.state) ?? ["Unknown"];
  return <Badge tone={tone}>{name}</Badge>;
}

/** Its first and last days, in its own time zone. */
export function describeDays({ startTime = new Date(), endTime, timeZone }: proto.Campaign): string {
  const first = formatDay(startTime, timeZone);
  return endTime ? `${first} to ${formatDay(new Date(endTime.getTime() - 1), timeZone)}` : `From ${first}`;
}
