// A campaign for people and for programs.
import { proto } from "@ladders/client";
import { durationFromProto, formatMoney } from "@ladders/contracts";
import { formatTime } from "../local-time.js";
import { formatFacts } from "../text.js";

/** "open", "paused". */
export function stateOf({ state }: proto.Campaign): string {
  return proto.campaignStateToJSON(state).replace("CAMPAIGN_STATE_", "").toLowerCase();
}

/** Proto JSON that keeps the fields that are 0 or false. */
export function campaignJson(campaign: proto.Campaign) {
  const { state, ...rest } = campaign;
  const terms = { ...rest, botsAfter: secondsOf(rest.botsAfter), turnTimeout: secondsOf(rest.turnTimeout) };
  return state ? { ...terms, state: proto.campaignStateToJSON(state) } : terms;
}

/** "30s", as in proto JSON. */
function secondsOf(wait: proto.Campaign["botsAfter"]): string | undefined {
  return wait && `${durationFromProto(wait) / 1000}s`;
}

export function describeCampaign(campaign: proto.Campaign): string[] {
  return [`Campaign ${campaign.id} is ${stateOf(campaign)}.`, ...describeTerms(campaign)];
}

/** Amounts are shown in whole units, such as dollars, so that a budget that was written in those is noticed. */
export function describeTerms(campaign: proto.Campaign): string[] {
  const { title, budgetCents, startTime, endTime, timeZone, entriesPerDay, entriesPerPlayer } = campaign;
  const { winnerCents = 0, bumperCents = [] } = campaign.prizeTable ?? {};
  const money = (cents: number) => formatMoney(cents, campaign.currency);
  const limits = [
    ...(entriesPerDay > 0 ? [`${entriesPerDay} a day`] : []),
    ...(entriesPerPlayer > 0 ? [`${entriesPerPlayer} in all`] : []),
  ];

  return formatFacts({
    Title: title || campaign.id,
    Currency: campaign.currency,
    Budget: money(budgetCents),
    Prize: `${money(winnerCents)} for each winner`,
    Bumpers: bumperCents.map(money).join("  ") || "none",
    Start: startTime ? formatTime(startTime, timeZone) : "at once",
    End: endTime ? formatTime(endTime, timeZone) : "never",
    "Time zone": timeZone,
    Entries: limits.length > 0 ? `${limits.join(" and ")}, for each player` : "no limit",
    Guests: campaign.allowGuests ? "may enter" : "may not enter",
    Bots: campaign.botsAfter
      ? `one joins a player who has waited alone for ${secondsOf(campaign.botsAfter)}`
      : "none",
    ...(campaign.turnTimeout && { Clock: `${secondsOf(campaign.turnTimeout)} for each roll` }),
    ...(campaign.paused && { Paused: "yes" }),
  });
}
