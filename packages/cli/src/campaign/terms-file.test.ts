import { proto } from "@ladders/client";
import { expect, test } from "vitest";
import { campaignJson, describeTerms } from "./describe.js";
import { parseTerms } from "./terms-file.js";
import { toCampaign } from "./to-campaign.js";

const TERMS = {
  id: "2027",
  title: "Spring: win #1",
  prizeTable: { winnerCents: 500, bumperCents: [10_000, 0] },
  budgetCents: 5_000_000,
  endTime: "2027-03-28",
  allowGuests: false,
};

test.each([
  ["camel case, with tabs and CRLF", JSON.stringify(TERMS, undefined, "\t").replaceAll("\n", "\r\n")],
  ["what --json prints", JSON.stringify({ campaign: TERMS })],
  [
    "snake case, with numbers in quotes",
    `{"id":"2027","title":"Spring: win #1","prize_table":{"winner_cents":"500","bumper_cents":["10000",0]},
"budget_cents":5e6,"end_time":"2027-03-28","allow_guests":false}`,
  ],
  ["JSON with comments", `// ours\n${JSON.stringify(TERMS).replace(",", ", /* the year */\n")}`],
  [
    "YAML from a web page",
    '```yaml\nid:\u00a02027\ntitle: "Spring: win #1"\nprize_table:\n\u00a0\u00a0{winner_cents:500, bumper_cents:[10000,0]}\nbudget_cents:5000000\nend_time: 2027-03-28\u00a0\nallow_guests: false\n```',
  ],
  [
    "YAML",
    `id: 2027 # the year
title: "Spring: win #1"
prize_table:
  winner_cents: 500
  bumper_cents: [10000, 0]
budget_cents: 5000000
end_time: 2027-03-28
allow_guests: false`,
  ],
])("%s gives the same terms", (_form, text) => {
  expect(parseTerms(text)).toEqual(TERMS);
});

test("a count may end in .0, and a title keeps its own spaces and slashes", () => {
  expect(parseTerms("{entries_per_day: 1.0, title: 50\u00a0€ at https://shop.example}")).toEqual({
    entriesPerDay: 1,
    title: "50\u00a0€ at https://shop.example",
  });
});

test("every field of a Campaign can be written", () => {
  const names = Object.keys(proto.Campaign.create());

  expect(Object.keys(parseTerms(names.map((name) => `${name}: null`).join("\n"))).sort()).toEqual(
    names.sort(),
  );
});

test.each([
  ['{"entries_per_dya": 1}', 'the campaign has no field "entries_per_dya"'],
  ['{"prize_table": {"bumpers": []}}', 'prize_table has no field "bumpers"'],
  ['{"campaign": {"id": "a"}, "paused": true}', 'has no field "campaign"'],
  ['{"__proto__": {"id": "a"}}', 'has no field "__proto__"'],
  ['{"campaign": {"__proto__": 1}}', 'has no field "__proto__"'],
  ['{"budget_cents": 1, "budgetCents": 2}', "has budget_cents twice"],
  ['{"budget_cents": 1,\n"budget_cents": 2}', "must be unique at line 2"],
  [
    '{"budget_cents": 50000.00}',
    'budget_cents must be a whole number of cents, such as 5000 for $50, and not "50000.00"; did you mean dollars?',
  ],
  ['{"budget_cents": "$50,000"}', "budget_cents must be a whole number of cents"],
  ['{"budget_cents": 50,000}', 'has no field "000"'],
  ['{"budget_cents": ""}', "budget_cents must be a whole number of cents"],
  ['{"budget_cents": 9007199254740993}', "budget_cents is too large"],
  ['{"entries_per_day": 4294967297}', "entries_per_day is too large"],
  ["prize_table: {bumper_cents: [100,000]}", "prize_table.bumper_cents[1] must be a whole number"],
  ['{"allow_guests": "false"}', 'allow_guests must be true or false, and not "false"'],
  ["paused: no", "paused must be true or false"],
  ['[{"id": "a"}]', "the campaign must be an object, and not a list"],
  ["", "the campaign must be an object, and not empty"],
  ['{"id": "a"', "isn't valid JSON or YAML"],
  ['{"id": "a"}\n{"id": "b"}', "isn't valid JSON or YAML"],
  ["id: a\n---\nid: b", "isn't valid JSON or YAML"],
  ["id: *a", "isn't valid JSON or YAML"],
])("%j is refused: %s", (text, cause) => {
  expect(() => parseTerms(text)).toThrow(cause);
});

test.each([
  ["30s", "30s"],
  ["1.5 minutes", "90s"],
  ["never", undefined],
  ["null", undefined],
])("bots_after: %s is printed as %s", (written, printed) => {
  const { campaign } = toCampaign(parseTerms(`bots_after: ${written}`));

  expect(campaignJson(campaign).botsAfter).toBe(printed);
  expect(describeTerms({ ...campaign, currency: "USD" }).at(-1)).toMatch(
    new RegExp(`Bots .*${printed ?? "none"}$`),
  );
});

test("a wait with no unit is refused", () => {
  expect(() => toCampaign(parseTerms("bots_after: 30"))).toThrow("must be a wait such as 30s or 2m");
});

test("a change keeps the campaign's time zone and the other half of its prize table, unless it says null", () => {
  const current = proto.Campaign.create({ timeZone: "Asia/Tokyo", prizeTable: TERMS.prizeTable });
  const change = (text) => toCampaign(parseTerms(text), current).campaign;

  expect(change("{end_time: 2027-03-28, prize_table: {winner_cents: 1}}")).toMatchObject({
    endTime: new Date("2027-03-28T15:00Z"),
    prizeTable: { winnerCents: 1, bumperCents: [10_000, 0] },
  });
  expect(change("{end_time: 2027-03-28, time_zone: null, prize_table: null}")).toMatchObject({
    endTime: new Date("2027-03-29T00:00Z"),
    prizeTable: undefined,
  });
});

const withChance = (chance) => parseTerms(`solo: {prizes: [{id: mug, kind: Item, chance: "${chance}"}]}`);

test.each([
  ["1 in 20", 0.05],
  ["1/20", 0.05],
  ["1 in 2,000", 0.0005],
  ["2.5 %", 0.025],
  ["0.05", 0.05],
])("the wanted chance %s is %d", (text, chance) => {
  expect(withChance(text).solo.prizes).toEqual([
    { id: "mug", kind: proto.PrizeKind.PRIZE_KIND_ITEM, chance },
  ]);
});

test.each(["5", "1 in 2,5", "1 in 1.000", "0%", "150%", "1 in 0"])(
  "the wanted chance %s is refused",
  (text) => {
    expect(() => withChance(text)).toThrow("solo.prizes[0].chance must be a chance");
  },
);

test.each([
  ["solo: {prizes: [{kind: voucher}]}", "solo.prizes[0].kind must be one of cash, code, item"],
  ["solo: {prizes: [{kind: item, cells: [1], chance: 5%}]}", "has both cells and a chance"],
  ["solo: {prizes: [{kind: item, chance: 60%}, {kind: item, chance: 60%}]}", "more than 100%"],
  [
    "solo: {prizes: [{id: mug, kind: item, chance: 1 in 8}, {id: car, kind: item, chance: 1 in 1000}]}",
    "no cells were found that give all the chances together: car wants 1 in 1,000, but the nearest found is 1 in 10.",
  ],
  ["solo: {rolls: 99, prizes: [{kind: item, chance: 5%}]}", "solo.rolls must be from 1 to 30"],
  ["look:\n  accent_color: #1a7f5a", "look.accent_color is empty; put the colour in quotes"],
])("%j is refused: %s", (text, message) => {
  expect(() => toCampaign(parseTerms(text))).toThrow(message);
});
