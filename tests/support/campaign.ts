import { randomUUID } from "node:crypto";
import { shortPayingGame } from "./table.js";

/** On `shortPayingGame`'s board, two sixes win $110, three moves $30, and any more $10. */
export const SMALL_TABLE = { winnerCents: 1000, bumperCents: [10_000, 2000] };
export const TOP_PRIZE_CENTS = 11_000;

/** A new campaign with `SMALL_TABLE`, a roomy budget and unlimited entries, unless the terms say otherwise. */
export async function openCampaign(stack, terms = {}) {
  const operator = await stack.operator();
  const campaignId = `test-${randomUUID()}`;
  const unlimitedEntries = !terms.entriesPerDay && !terms.entriesPerPlayer;
  await operator.campaign.createCampaign({
    campaign: {
      id: campaignId,
      prizeTable: SMALL_TABLE,
      budgetCents: 10_000_000,
      unlimitedEntries,
      ...terms,
    },
  });

  return {
    campaignId,
    operator,
    /** Returns the id of a new lobby on a short board, whose seats have these dice. */
    async lobby(scripts = [], request = {}) {
      const { game } = await operator.game.createGame({
        ...shortPayingGame(...scripts),
        campaignId,
        ...request,
      });
      return game.id;
    },
    update: (changes) =>
      operator.campaign.updateCampaign({
        campaign: { id: campaignId, ...changes },
        updateMask: Object.keys(changes),
      }),
    report: () => operator.campaign.getCampaignReport({ campaignId }),
    entriesLeft: async (player) => (await player.campaign.getCampaign({ campaignId })).entriesLeft,
  };
}
