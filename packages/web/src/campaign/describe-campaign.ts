// The page calls a campaign a "promotion".
import { proto } from "@ladders/client/web";
import { countOf, formatTime } from "../wording.js";

const { CAMPAIGN_STATE_OPEN, CAMPAIGN_STATE_SCHEDULED, CAMPAIGN_STATE_PAUSED } = proto.CampaignState;
const { CAMPAIGN_STATE_SPENT, CAMPAIGN_STATE_ENDED } = proto.CampaignState;

export function hasClosedForGood({ state }: proto.Campaign): boolean {
  return state === CAMPAIGN_STATE_SPENT || state === CAMPAIGN_STATE_ENDED;
}

/** Why nobody can enter now. Undefined while the campaign is open. */
export function whyClosed({ state, startTime }: proto.Campaign): string | undefined {
  switch (state) {
    case CAMPAIGN_STATE_OPEN:
      return undefined;
    case CAMPAIGN_STATE_SCHEDULED:
      return `This promotion starts on ${formatTime(startTime)}.`;
    case CAMPAIGN_STATE_PAUSED:
      return "This promotion is paused. Come back later.";
    case CAMPAIGN_STATE_SPENT:
      return "All the prizes have been won.";
    case CAMPAIGN_STATE_ENDED:
      return "This promotion has ended.";
    default:
      return "This promotion isn't open.";
  }
}

type Entries = Pick<proto.GetCampaignResponse, "entriesLeft" | "nextEntryTime">;

export function describeEntries(campaign: proto.Campaign, { entriesLeft, nextEntryTime }: Entries): string {
  if (entriesLeft === undefined) return "Play as often as you like.";
  if (entriesLeft > 0) {
    return `You have ${countOf(entriesLeft, "entry", "entries")} left${campaign.entriesPerDay ? " today" : ""}.`;
  }
  return nextEntryTime
    ? `You have no entry left today. Your next comes on ${formatTime(nextEntryTime)}.`
    : "You have used all your entries.";
}

/** The small print, a sentence for each limit that the campaign has. */
export function describeLimits({ entriesPerDay, entriesPerPlayer, endTime }: proto.Campaign): string[] {
  const limits = [
    entriesPerDay > 0 && `${countOf(entriesPerDay, "entry", "entries")} a day`,
    entriesPerPlayer > 0 && `${countOf(entriesPerPlayer, "entry", "entries")} in all`,
  ].filter(Boolean);

  return [
    limits.length > 0 && `Each player has ${limits.join(", and ")}.`,
    limits.length > 0 && "A seat takes one, which comes back if you leave before the game starts.",
    endTime && `Entries close on ${formatTime(endTime)}, or when the prizes run out.`,
  ].filter((sentence) => typeof sentence === "string");
}
