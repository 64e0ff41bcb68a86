// The errors for a player who can't enter a campaign. Tables and solo games share them.
import { closedCampaignError, RpcError } from "@ladders/service-kit";
import type { EntryRefusal } from "../ledger/entry-counts.js";
import type { Known } from "./known-campaigns.js";
import { nextOfferTime } from "./pacing.js";
import { allowance, type Campaign } from "./terms.js";

export function refusalToEnter(
  cause: EntryRefusal | "GUEST" | "CLOSED" | "PACED",
  campaign: Known,
): RpcError {
  const { id, terms, state, today } = campaign;

  switch (cause) {
    case "GUEST":
      return noGuests(campaign);
    case "CLOSED":
      return closedCampaignError(id, state);
    case "CONDITIONS":
      return new RpcError("CONDITIONS_NOT_ACCEPTED", `accept the conditions of campaign ${id} first`, {
        metadata: { campaign_id: id, version: terms.conditions?.version ?? "" },
      });
    case "NO_GRANT":
      return new RpcError(
        "ENTRY_LIMIT_REACHED",
        `you have no entry to campaign ${id}; the shop grants them`,
        {
          metadata: { campaign_id: id },
        },
      );
    case "TOTAL_LIMIT":
      return new RpcError("ENTRY_LIMIT_REACHED", `you have used all your entries to campaign ${id}`, {
        metadata: { campaign_id: id, limit: String(terms.entriesPerPlayer) },
      });
    case "DAY_LIMIT": {
      const { nextEntryTime } = allowance(terms, { today: terms.entriesPerDay, inAll: 0 }, today);
      return new RpcError("ENTRY_LIMIT_REACHED", `you have used today's entries to campaign ${id}`, {
        metadata: { campaign_id: id, limit: String(terms.entriesPerDay), ...comeBackAt(nextEntryTime) },
      });
    }
    case "PACED": {
      const next = comeBackAt(nextOfferTime(campaign, today));
      const advice = next ? `come back at ${next.next_entry_time}` : "try again later";
      return new RpcError(
        "NOTHING_ON_OFFER",
        `campaign ${id} has no prize on offer now; you keep your entry, so ${advice}`,
        {
          metadata: { campaign_id: id, ...next },
        },
      );
    }
  }
}

export function noGuests({ id }: Campaign): RpcError {
  return new RpcError("NOT_ALLOWED", `campaign ${id} takes no guests; sign in with an account`, {
    metadata: { campaign_id: id },
  });
}

function comeBackAt(time: number | undefined) {
  return time === undefined ? undefined : { next_entry_time: new Date(time).toISOString() };
}
