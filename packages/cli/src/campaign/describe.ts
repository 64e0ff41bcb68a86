// A campaign for people and for programs.
import { proto } from "@ladders/client";
import { durationFromProto } from "@ladders/contracts";
import { formatCents } from "@ladders/rules";
import { formatTime } from "../local-time.js";
import { formatFacts } from "../text.js";

/** "open", "paused". */
export function stateOf({ state }: proto.Campaign): string {
  return proto.campaignStateToJSON(state).replace("CAMPAIGN_STATE_", "").toLowerCase();
}

/** Proto JSON that keeps the fields that are 0 or false. */
export function campaignJson(campaign: proto.Campaign) {
  const { state, ...rest } = campaign;
  const terms = { ...rest, botsAfter: botsAfterOf(campaign) };
  return state ? { ...terms, state: proto.campaignStateToJSON(state) } : terms;
}

/** "30s", as in proto JSON. */
function botsAfterOf({ botsAfter }: proto.Campaign): string | undefined {
  return botsAfter && `${durationFromProto(botsAfter) / 1000}s`;
}

export function describeCampaign(campaign: proto.Campaign): string[] {
  return [`Campaign ${campaign.id} is ${stateOf(campaign)}.`, ...describeTerms(campaign)];
}

/** Money is shown in dollars, so that a budget that was written in dollars is noticed. */
export function describeTerms(campaign: proto.Campaign): string[] {
  const { title, budgetCents, startTime, endTime, timeZone, entriesPerDay, entriesPerPlayer } = campaign;
  const { winnerCents = 0, bumperCents = [] } = campaign.prizeTable ?? {};
  const limits = [
    ...(entriesPerDay > 0 ? [`${entriesPerDay} a day`] : []),
    ...(entriesPerPlayer > 0 ? [`${entriesPerPlayer} in all`] : []),
  ];

  return formatFacts({
    Title: title || campaign.id,
    Budget: formatCents(budgetCents),
    Prize: `${formatCents(winnerCents)} for each winner`,
    Bumpers: bumperCents.map(formatCents).join("  ") || "none",
    Start: startTime ? formatTime(startTime, timeZone) : "at once",
    End: endTime ? formatTime(endTime, timeZone) : "never",
    "Time zone": timeZone,
    Entries: limits.length > 0 ? `${limits.join(" and ")}, for each player` : "no limit",
    Guests: campaign.allowGuests ? "may enter" : "may not enter",
    Bots: campaign.botsAfter
      ? `one joins a player who has waited alone for ${botsAfterOf(campaign)}`
      : "none",
    ...(campaign.paused && { Paused: "yes" }),
  });
}
