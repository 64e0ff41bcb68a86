import { proto } from "@ladders/contracts";
import { Gauge } from "prom-client";
import type { Campaigns } from "./campaigns.js";
import type { Campaign } from "./terms.js";

const MAX_CAMPAIGNS = 100;
const PAGE_SIZE = 200;

/** Only some campaigns are reported, and these states come first in this order. One that has ended is never reported. */
const STATES = new Map<proto.CampaignState, string>([
  [proto.CampaignState.CAMPAIGN_STATE_OPEN, "open"],
  [proto.CampaignState.CAMPAIGN_STATE_PAUSED, "paused"],
  [proto.CampaignState.CAMPAIGN_STATE_SCHEDULED, "scheduled"],
  [proto.CampaignState.CAMPAIGN_STATE_SPENT, "spent"],
]);

// There is no gauge for the money that a campaign holds. It is worked out from the dice, so it would give away future
// rolls.
const budgetCents = new Gauge({
  name: "ladders_campaign_budget_cents",
  help: "A campaign's whole budget",
  labelNames: ["campaign"],
});

const paidCents = new Gauge({
  name: "ladders_campaign_paid_cents",
  help: "What a campaign has paid, on all replicas",
  labelNames: ["campaign"],
});

const isInState = new Gauge({
  name: "ladders_campaign_state",
  help: "1 for the state that a campaign is in, and 0 for the others",
  labelNames: ["campaign", "state"],
});

export async function reportCampaigns(campaigns: Campaigns): Promise<void> {
  const reported = await campaignsToReport(campaigns);

  for (const gauge of [budgetCents, paidCents, isInState]) gauge.reset();
  for (const campaign of reported) {
    const labels = { campaign: campaign.id };
    budgetCents.set(labels, campaign.terms.budgetCents);
    paidCents.set(labels, campaign.paidCents);
    for (const [state, name] of STATES)
      isInState.set({ ...labels, state: name }, Number(state === campaign.state));
  }
}

async function campaignsToReport(campaigns: Campaigns): Promise<Campaign[]> {
  const current: Campaign[] = [];
  let page: Campaign[] = [];

  do {
    page = await campaigns.list(page.at(-1)?.id ?? "", PAGE_SIZE);
    current.push(...page.filter(({ state }) => STATES.has(state)));
  } while (page.length === PAGE_SIZE);

  const rankOf = ({ state }: Campaign) => [...STATES.keys()].indexOf(state);
  const sharePaid = ({ paidCents, terms }: Campaign) => paidCents / terms.budgetCents;
  return current.sort((a, b) => rankOf(a) - rankOf(b) || sharePaid(b) - sharePaid(a)).slice(0, MAX_CAMPAIGNS);
}
