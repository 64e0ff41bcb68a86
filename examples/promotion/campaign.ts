// The campaign's terms. A real shop would write them in a terms file or on the admin page.
import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type LaddersClient, proto } from "ladders/client";

export const CAMPAIGN_ID = "coffee";

const CODES_PER_PRIZE = 200;

export const PRIZES = [
  { id: "latte", title: "A free latte", titles: { de: "Ein Latte gratis" }, cents: 390, cells: [13, 22, 30] },
  { id: "cookie", title: "A cookie", titles: { de: "Ein Keks" }, cents: 150, cells: [9, 25] },
  // With no cells, it is the consolation. So every game here wins a voucher to redeem.
  { id: "discount", title: "20 cents off", titles: { de: "20 Cent Rabatt" }, cents: 20 },
];

export async function createCampaign(operator: LaddersClient, shopUrl: string): Promise<void> {
  async function addPicture(name: string): Promise<string> {
    const data = await readFile(new URL(`pictures/${name}.png`, import.meta.url));
    return (await operator.campaign.addPicture({ data })).pictureId;
  }

  await operator.campaign.createCampaign({
    campaign: {
      id: CAMPAIGN_ID,
      title: "Roll for a coffee",
      titles: { de: "Würfle um einen Kaffee" },
      currency: "EUR",
      budgetCents: 100_000,
      grantedEntries: true,
      conditions: {
        version: "1",
        url: `${shopUrl}/conditions?lang=en`,
        urls: { de: `${shopUrl}/conditions?lang=de` },
      },
      solo: { prizes: PRIZES.map((prize) => ({ ...prize, kind: proto.PrizeKind.PRIZE_KIND_CODE })) },
      look: {
        logo: await addPicture("logo"),
        accentColor: "#0b6b4f",
        backgroundColor: "#fbf6ee",
        prizePictures: { latte: await addPicture("latte"), cookie: await addPicture("cookie") },
        shopUrl,
      },
    },
  });

  // A real shop's voucher system makes the codes.
  for (const { id: prizeId } of PRIZES) {
    const codes = Array.from({ length: CODES_PER_PRIZE }, () => randomBytes(5).toString("hex").toUpperCase());
    await operator.campaign.addCodes({ campaignId: CAMPAIGN_ID, prizeId, codes });
  }
}
