import { expect, test } from "vitest";
import { useRedis } from "../testing/service.js";
import { CASH, campaignId, ITEM, openCampaign } from "../testing/solo.js";

const redis = useRedis();

const mug = { id: "mug", cells: [16], kind: ITEM, cents: 800 };
const withPrizes = (...changes) => ({ solo: { prizes: changes.map((change) => ({ ...mug, ...change })) } });
const withSolo = (terms) => ({ solo: { prizes: [mug], ...terms } });

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

test("bad terms are refused with the field's name, and change nothing", async () => {
  const { update, operator } = await openCampaign(redis, withSolo({}));
  const before = await operator.campaign.getCampaign({ campaignId });

  const cases = [
    ["solo.rolls", withSolo({ rolls: 31 })],
    ["solo.board_name", withSolo({ boardName: "huge" })],
    ["solo.board_name", withSolo({ boardName: "quick", board: { size: 20 } })],
    ["solo.board", withSolo({ board: { size: 20, snakes: [{ head: 5, tail: 9 }] } })],
    ["solo.rules.dice_count", withSolo({ rules: { diceCount: 9 } })],
    ["solo.keep_place", withSolo({ keepPlace: true, rules: { diceCount: 2, overshoot: 1 } })],
    ["solo.prizes", withPrizes()],
    ["solo.prizes[0].id", withPrizes({ id: "a b" })],
    ["solo.prizes[1].id", withPrizes({}, { cells: [19] })],
    ["solo.prizes[0].kind", withPrizes({ kind: 0 })],
    ["solo.prizes[0].cents", withPrizes({ kind: CASH, cents: 0 })],
    ["solo.prizes[0].stock", withPrizes({ stock: -1 })],
    ["solo.prizes[0].cells", withPrizes({ cells: [3] })],
    ["solo.prizes[0].cells", withPrizes({ cells: [31] })],
    ["solo.prizes[0].cells", withPrizes({ cells: [0] })],
    ["solo.prizes[1].cells", withPrizes({}, { id: "cup" })],
    ["solo.prizes[1].cells", withPrizes({ cells: [] }, { id: "cup", cells: [] })],
    ["solo.prizes[0].titles", withPrizes({ titles: { German: "Tasse" } })],
    ["budget_cents", { budgetCents: 799 }],
    ["bots_after", { botsAfter: { seconds: 5 } }],
    ["paced", { paced: true }],
    ["conditions.version", { conditions: { url: "https://shop.example" } }],
    [
      "conditions.urls.de",
      { conditions: { version: "1", url: "https://shop.example", urls: { de: "javascript:go()" } } },
    ],
    ["titles", { titles: { de_DE: "Frühling" } }],
    ["look.accent_color", { look: { accentColor: "red; x: y" } }],
    ["look.shop_url", { look: { shopUrl: "javascript:go()" } }],
    ["look.logo", { look: { logo: "0".repeat(64) } }],
  ];

  const fields = await Promise.all(
    cases.map(([, terms]) => update(terms).catch(({ metadata }) => metadata.field)),
  );
  expect(fields).toEqual(cases.map(([field]) => `campaign.${field}`));
  expect(await operator.campaign.getCampaign({ campaignId })).toEqual(before);
});

test("titles, addresses and the look are kept, and what is read can be sent again", async () => {
  const { update, operator, prizes } = await openCampaign(redis, withPrizes({ titles: { de: "Tasse" } }));
  const { pictureId } = await operator.campaign.addPicture({ data: PNG });
  const terms = {
    titles: { de: "Frühling", "pt-BR": "Primavera" },
    conditions: { version: "1", url: "https://shop.example/en", urls: { de: "https://shop.example/de" } },
    look: {
      logo: pictureId,
      accentColor: "#1a7f5a",
      prizePictures: { mug: pictureId },
      shopUrl: "https://shop.example",
    },
  };
  await update(terms);

  const { campaign } = await update({ title: "Spring" });
  expect(campaign).toMatchObject({ ...terms, solo: { prizes: [{ titles: { de: "Tasse" } }] } });
  expect(await operator.campaign.createCampaign({ campaign })).toEqual({ campaign });

  const anybody = (await prizes.clientAs("ann")).withToken(undefined);
  const { data, mediaType } = await anybody.campaign.getPicture({ pictureId });
  expect([Buffer.from(data), mediaType]).toEqual([PNG, "image/png"]);
});

test("a picture that could run a script, or is too large, is refused", async () => {
  const { operator } = await openCampaign(redis, withSolo({}));

  for (const data of [Buffer.from("<svg onload='go()'/>"), Buffer.concat([PNG, Buffer.alloc(256 * 1024)])]) {
    await expect(operator.campaign.addPicture({ data })).rejects.toMatchObject({
      metadata: { field: "data" },
    });
  }
});
