import { expect, test } from "vitest";
import { readPrizeSettings } from "./settings.js";

const tableOf = (LADDERS_PRIZE_TABLE) => readPrizeSettings({ LADDERS_PRIZE_TABLE }).prizeTable;

test.for(['{"winner_cents": 5, "bumper_cents": [9, 8]}', '{"winnerCents": "5", "bumperCents": ["9", "8"]}'])(
  "the prize table may be written as %s",
  (text) => {
    expect(tableOf(text)).toEqual({ winnerCents: 5, bumperCents: [9, 8] });
  },
);

test.for([
  ["{", "must be JSON like"],
  ["[1000]", "must be JSON like"],
  ['{"winer_cents": 5}', 'has no field "winer_cents"'],
  ['{"winner_cents": 10.5}', "winner_cents must be from 0 to 100000000"],
  ['{"bumper_cents": 5}', "bumper_cents must be a list"],
])("the prize table %s is refused", ([text, message]) => {
  expect(() => tableOf(text)).toThrow(`LADDERS_PRIZE_TABLE ${message}`);
});
