import { proto } from "@ladders/client";
import { openCampaign } from "../support/campaign.js";

const { PRIZE_KIND_CODE, PRIZE_KIND_CASH } = proto.PrizeKind;

/** With a die of one face, each game takes three rolls to the latte, until its codes have gone, and then four to the cash. */
export async function openSureSoloCampaign(stack, codes: string[], terms = {}) {
  const prizes = [
    {
      id: "latte",
      title: "A latte",
      titles: { de: "Ein Latte" },
      kind: PRIZE_KIND_CODE,
      cents: 350,
      cells: [3],
    },
    { id: "cash", title: "Cash", kind: PRIZE_KIND_CASH, cents: 123_450, cells: [4] },
  ];
  const solo = { board: { size: 30 }, rules: { diceFaces: 1 }, prizes };
  const campaign = await openCampaign(stack, { prizeTable: undefined, currency: "EUR", solo, ...terms });

  await campaign.operator.campaign.addCodes({ campaignId: campaign.campaignId, prizeId: "latte", codes });
  return campaign;
}
