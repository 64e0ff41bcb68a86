import { proto } from "@ladders/client/web";
import { formatTime } from "../language/formats.js";
import { t } from "../language/translate.js";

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
      return t("campaign.startsOn", { time: formatTime(startTime) });
    case CAMPAIGN_STATE_PAUSED:
      return t("campaign.paused");
    case CAMPAIGN_STATE_SPENT:
      return t("campaign.spent");
    case CAMPAIGN_STATE_ENDED:
      return t("campaign.ended");
    default:
      return t("campaign.notOpen");
  }
}

type Entries = Pick<proto.GetCampaignResponse, "entriesLeft" | "nextEntryTime" | "soloOffer"> & {
  readonly campaign: proto.Campaign;
};

export function canEnter({ entriesLeft, nextEntryTime, soloOffer }: Entries): boolean {
  return entriesLeft !== 0 && !nextEntryTime && soloOffer?.prizeIds.length !== 0;
}

export function describeEntries(entries: Entries): string {
  const { campaign, entriesLeft, nextEntryTime } = entries;
  const time = nextEntryTime && formatTime(nextEntryTime);

  if (entriesLeft === 0) {
    if (time) return t("entries.noneToday", { time });
    return campaign.grantedEntries ? t("entries.noneGranted") : t("entries.allUsed");
  }
  if (time) return t("entries.paced", { time });
  if (!canEnter(entries)) return t("refusal.NOTHING_ON_OFFER");
  if (entriesLeft === undefined) return t("entries.unlimited");

  return t(campaign.entriesPerDay ? "entries.leftToday" : "entries.left", { count: entriesLeft });
}

/** The small print, a sentence for each limit that the campaign has. */
export function describeLimits(campaign: proto.Campaign): string[] {
  const { entriesPerDay, entriesPerPlayer, grantedEntries, paced, solo, endTime } = campaign;
  const isLimited = entriesPerDay > 0 || entriesPerPlayer > 0 || grantedEntries;

  return [
    grantedEntries && t("limit.granted"),
    entriesPerDay > 0 && t("limit.perDay", { count: entriesPerDay }),
    entriesPerPlayer > 0 && t("limit.inAll", { count: entriesPerPlayer }),
    isLimited && !solo && t("limit.seat"),
    paced && t("limit.paced"),
    endTime && t("limit.end", { time: formatTime(endTime) }),
  ].filter((sentence) => typeof sentence === "string");
}
