import { expect, test } from "vitest";
import { formatRecord, parseRecord } from "./game-record.js";
import { HOUSE_RECORD, SAMPLE_RECORD, table } from "./testing/records.js";

const changed = (fields) => JSON.stringify({ ...JSON.parse(SAMPLE_RECORD), ...fields });

test("a record is proto JSON, and reads back as it was written", () => {
  const record = table({ turnTimeoutMs: 1001 }).record();

  const text = formatRecord(record);

  expect(JSON.parse(text).game).toMatchObject({ turnTimeout: "1.001s", status: "GAME_STATUS_LOBBY" });
  expect(parseRecord(text)).toEqual(record);
});

test.for([SAMPLE_RECORD, HOUSE_RECORD])(
  "an old record is written again whole, in the newest version (%#)",
  (text) => {
    const written = JSON.parse(formatRecord(parseRecord(text)));

    expect(written).toMatchObject({ ...JSON.parse(text), version: 3 });
  },
);

test("a record may have a byte order mark, Windows line ends, proto field names and numbers as text", () => {
  const respelt = `\ufeff${SAMPLE_RECORD}`
    .replaceAll("\n", "\r\n")
    .replace('"version": 1', '"version": "1"')
    .replaceAll('"playerId"', '"player_id"')
    .replaceAll('"totalCents":11000', '"total_cents":"11000"');

  expect(parseRecord(respelt)).toEqual(parseRecord(SAMPLE_RECORD));
});

test.for([
  ["it isn't valid JSON", SAMPLE_RECORD.slice(0, 500)],
  ['it lacks "format": "ladders-game-record"', "null"],
  ["the record's version is 4, but this release reads only versions 1 to 3", changed({ version: 4 })],
  ['the record must have a list of "events"', changed({ events: {} })],
  ["the record's game must be an object", changed({ game: [] })],
  ["the record's events[0] must be an object", changed({ events: [null] })],
  ["the record's game can't be read: Unrecognized enum value WON", changed({ game: { status: "WON" } })],
])("what isn't a record is refused: %s", ([message, text]) => {
  expect(() => parseRecord(text)).toThrow(message);
});
