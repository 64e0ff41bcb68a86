import { expect, test } from "vitest";
import { readTime } from "./local-time.js";

const read = (text, edge = "start", zone = "Europe/Paris") => readTime(text, { field: "time", zone, edge });

test.each([
  ["2027-03-01T09:00:00Z", "end", "2027-03-01T09:00:00.000Z"],
  ["2027-03-01t09:00:00.5-05:30", "end", "2027-03-01T14:30:00.500Z"],
  ["2027-10-31 02:30 +0100", "end", "2027-10-31T01:30:00.000Z"],
])("%s is the instant that it names, and needs no note", (text, edge, instant) => {
  expect(read(text, edge)).toEqual({ time: new Date(instant) });
});

test.each([
  ["2027-03-01T09:00", "end", "Europe/Paris", "2027-03-01T08:00Z"],
  ["2027-07-01 09:00:30", "start", "Europe/Paris", "2027-07-01T07:00:30Z"],
  ["2027-03-01T24:00", "end", "Europe/Paris", "2027-03-01T23:00Z"],
  ["2027-03-28", "start", "Europe/Paris", "2027-03-27T23:00Z"],
  ["2027-03-28", "end", "Europe/Paris", "2027-03-28T22:00Z"],
  ["2028-02-29", "end", "UTC", "2028-03-01T00:00Z"],
  // This day began at 01:00.
  ["2024-09-08", "start", "America/Santiago", "2024-09-08T04:00Z"],
  ["2024-09-08", "end", "America/Santiago", "2024-09-09T03:00Z"],
])("%s as the %s in %s is %s, and a note says so", (text, edge, zone, instant) => {
  expect(read(text, edge, zone)).toEqual({
    time: new Date(instant),
    note: expect.stringContaining(instant.replace("T", " ").replace("Z", " UTC")),
  });
});

test.each([
  ["2027-02-29", "no such date"],
  ["2027-04-31T09:00:00Z", "no such date"],
  ["2027-03-01T25:00", "no such date or time"],
  ["2027-03-28T02:30", "summer time skips it"],
  ["2027-10-31T02:30", "add +02:00 or +01:00"],
  ["01/03/2027", "must be written like"],
  ["2027-03", "must be written like"],
  ["2027-03-01T09:00+25:00", "must be written like"],
  ["1803895200", "must be written like"],
  ["", "must be written like"],
])("%j is refused: %s", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
