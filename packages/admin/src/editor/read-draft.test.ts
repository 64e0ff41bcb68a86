import { proto, soloTermsFromProto, soloTermsToProto } from "@ladders/contracts";
import { expect, test } from "vitest";
import { differences, draftOf, mergeDrafts, newDraft } from "./draft.js";
import { changedFields, readDraft } from "./read-draft.js";

const PRIZE = {
  id: "mug",
  title: "A mug",
  titles: { de: "Tasse" },
  cells: [2],
  kind: 3,
  cents: 1505,
  stock: 0,
};

const TERMS = {
  id: "spring",
  title: "Spring",
  titles: { de: "Frühling" },
  currency: "KWD",
  budgetCents: 999_999_999_999,
  timeZone: "Europe/Paris",
  startTime: new Date("2027-03-01T08:00:17.250Z"),
  // 02:30 comes twice on this night.
  endTime: new Date("2027-10-31T01:30:00Z"),
  entriesPerDay: 2,
  paced: true,
  conditions: { version: "1", url: "https://shop.example/terms", urls: { de: "https://shop.example/agb" } },
};

const SOLO = proto.Campaign.create({
  ...TERMS,
  solo: soloTermsToProto(
    soloTermsFromProto(proto.SoloTerms.create({ prizes: [PRIZE], rules: { rollAgain: true } })),
  ),
  look: { accentColor: "#112233", prizePictures: { mug: "a".repeat(64) } },
});

const TABLES = proto.Campaign.create({
  ...TERMS,
  prizeTable: { winnerCents: 1000, bumperCents: [10_500, 1] },
  botsAfter: { seconds: 1, nanos: 500_000_000 },
});

const edit = (changes, saved = SOLO) => readDraft({ ...draftOf(saved), ...changes }, saved);

test.for([SOLO, TABLES])("a campaign that is opened and saved stays as it is", (saved) => {
  expect(edit({}, saved)).toEqual(saved);
  expect(changedFields(saved, edit({}, saved))).toEqual([]);
});

test("only what was edited is sent, but the terms for entries go together", () => {
  expect(changedFields(SOLO, edit({ budget: "20", end: "" }))).toEqual(["budgetCents", "endTime"]);

  const unlimited = edit({ entriesPerDay: "" });
  expect(unlimited.unlimitedEntries).toBe(true);
  expect(changedFields(SOLO, unlimited).sort()).toEqual([
    "entriesPerDay",
    "entriesPerPlayer",
    "grantedEntries",
    "unlimitedEntries",
  ]);
});

test("a time is read in the campaign's zone", () => {
  expect(edit({ start: "2027-07-01T09:00" }).startTime).toEqual(new Date("2027-07-01T07:00Z"));
});

test.for([
  [{ budget: "1,000" }, /^Budget: an amount in KWD/],
  [{ entriesPerDay: "1.000" }, /^Entries a day must be a whole number/],
  [{ timeZone: "CET" }, /^Time zone must be/],
  [{ start: "2027-03-28T02:30" }, /summer time skips it/],
  [{ game: "tables", bumpers: "1,000 50" }, /^Bumper prizes: an amount/],
  [{ prizes: [{ ...newDraft().prizes[0], cells: "999" }] }, /999, where no piece can rest/],
])("%j is refused", ([changes, message]) => {
  expect(() => edit(changes)).toThrow(message);
});

test("two people's changes both stand, and mine win only where both changed a part", () => {
  const base = draftOf(SOLO);
  const latest = { ...base, title: "Theirs", budget: "7" };
  const merged = mergeDrafts(base, { ...base, title: "Mine", rolls: "3" }, latest);

  expect(merged).toMatchObject({ title: "Mine", rolls: "3", budget: "7" });
  expect(differences(latest, merged)).toEqual(["title", "rolls"]);
});
