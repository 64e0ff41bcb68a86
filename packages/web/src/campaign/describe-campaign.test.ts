import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import "../language/testing/speak-english.js";
import { canEnter, describeEntries } from "./describe-campaign.js";

const TOMORROW = new Date(Date.now() + 86_400_000);

test.for([
  [{}, true, "Play as often as you like."],
  [{ entriesLeft: 1 }, true, "You have 1 entry left."],
  [{ entriesLeft: 0 }, false, "You have used all your entries."],
  [{ entriesLeft: 0, campaign: { grantedEntries: true } }, false, "The shop gives them out."],
  [{ entriesLeft: 1, nextEntryTime: TOMORROW }, false, "You keep your entry: come back on"],
  [{ entriesLeft: 1, soloOffer: { prizeIds: [] } }, false, "No prize is on offer just now."],
])("a customer is told whether they can enter (%#)", ([fields, isOpen, sentence]) => {
  const entries = proto.GetCampaignResponse.create({ campaign: {}, ...fields });

  expect(canEnter(entries)).toBe(isOpen);
  expect(describeEntries(entries)).toContain(sentence);
});
