import { proto } from "@ladders/contracts";
import { expect, test } from "vitest";
import { changesOf } from "./audit-changes.js";

const lines = (record) =>
  changesOf(proto.AuditRecord.fromPartial(record)).map(({ name, before, after }) => [name, before, after]);

test("amounts are money, each in the currency of its time", () => {
  const before = { budget_cents: "5000000", currency: "USD" };
  const after = { budget_cents: "7500", currency: "JPY", prize_table: '{"bumperCents":[900,50]}' };

  expect(lines({ before, after, currency: "JPY" })).toEqual([
    ["budget", "$50,000", "¥7,500"],
    ["currency", "USD", "JPY"],
    ["prize table bumper amount", undefined, "¥900, ¥50"],
  ]);
});

test("a change to the prizes gives only the parts that differ", () => {
  const solo = (...prizes) => ({ solo: JSON.stringify({ rolls: 3, prizes }) });
  const before = solo({ id: "mug", cents: 600 }, { id: "latte", cents: 300, cells: [1] });
  const after = solo({ id: "latte", cents: 350, cells: [1] });

  expect(lines({ before, after, currency: "EUR" })).toEqual([
    ["prize latte amount", "€3", "€3.50"],
    ["prize mug amount", "€6", undefined],
    ["prizes", "mug, latte", "latte"],
  ]);
});

test("a title that looks like JSON stays text", () => {
  expect(lines({ after: { title: '{"cents":5}' } })).toEqual([["title", undefined, '{"cents":5}']]);
});
