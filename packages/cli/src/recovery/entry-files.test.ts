import { expect, test } from "vitest";
import { parseEntries } from "./entry-files.js";

const data = {
  sequence: 3,
  time: "2027-03-01T09:30:00.000Z",
  kind: "LEDGER_ENTRY_KIND_PAYOUT",
  playerId: 'a"}{b',
  gameId: "g",
  cents: 500,
};
const line = JSON.stringify(data);
const body = { type: "ledger.payout", timestamp: data.time, data };

test.for([
  ["an export", `${line}\r\n\r\n${line}\n`],
  ["bodies with nothing between them", JSON.stringify(body).repeat(2)],
  ["an indented array", JSON.stringify([body, { ...data, cents: "500" }], null, 2)],
])("entries are read from %s", ([, content]) => {
  const entry = { ...data, kind: 1, time: new Date(data.time), currency: "" };

  expect(parseEntries(content, "file")).toMatchObject([entry, entry]);
});

test.for([
  ["sequence,time,kind", "this isn't a ledger entry"],
  [line.slice(0, -9), "this entry is cut short"],
  ["{sequence: 1}", "this isn't valid JSON"],
  [line.replace("500", "5.5"), "cents must be a whole number"],
  [JSON.stringify({ ...data, playerId: undefined }), "playerId is required"],
])("%s is refused by its line", ([content, problem]) => {
  expect(() => parseEntries(`${line}\n${content}`, "file")).toThrow(`file, line 2: ${problem}`);
});
