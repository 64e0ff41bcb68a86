/** What must have happened in a run, or its checks of reads, campaigns and webhooks would pass on nothing. */
export const OUTCOMES = [
  "games seen to pay",
  "duels",
  "campaign games seen to pay",
  "campaign games cancelled",
  "seats by JoinGame",
  "seats by QuickJoin",
  "lobbies left",
  "joins given up",
  "full tables",
  "crowds with no entry left",
  "seats asked for twice at once",
  "quick joins given up",
  "holds stranded",
  "solo games answered",
  "solo games asked for again",
  "solo games given up",
  "cash won",
  "codes won",
  "items won",
  "solo games after a prize ran out",
  "solo campaigns spent",
  "entries granted",
  "grants revoked",
  "OFFER_CHANGED",
  "CAMPAIGN_BUSY",
  "CAMPAIGN_SPENT",
  "ENTRY_LIMIT_REACHED",
  "seeds read",
  "ledger entries read",
  "deliveries accepted",
  "deliveries refused",
] as const;

/** How often callers and the webhook's receiver saw each outcome. A refusal is counted under its reason. */
export type Outcomes = Record<string, number>;

export function checkCoverage(outcomes: Outcomes): string[] {
  return OUTCOMES.filter((name) => !outcomes[name]).map((name) => `coverage: the run had no ${name}`);
}
