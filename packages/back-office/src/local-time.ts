// Dates and times as an operator writes and reads them: in a time zone.

import { InputError, quoted } from "@ladders/board-input";
import { addDays, isZoneName, startOfDate, ZONE_PROBLEM } from "@ladders/prize-service/calendar";
import { DateTime } from "luxon";

export { addDays, dateAt, daysBetween } from "@ladders/prize-service/calendar";

// ISO 8601 has more forms, such as 2027-03 and 09:30, but none of them says all that is meant.
const TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?)?$/;

export interface TimeContext {
  /** The field or flag that holds the text. */
  readonly field: string;
  readonly zone: string;
  /** Which end of its day a bare date stands for. */
  readonly edge: "start" | "end";
}

export function checkZone(field: string, zone: string): string {
  if (isZoneName(zone)) return zone;
  throw new InputError(`${field} ${ZONE_PROBLEM}, and not ${quoted(zone)}`);
}

/** The instant that a date or a time stands for. If the text has no offset, `note` says how it was read. */
export function readTime(text: string, { field, zone, edge }: TimeContext): { time: Date; note?: string } {
  const given = `${field} ${quoted(text)}`;
  const [, date, timeOfDay, offset = ""] = TIME.exec(text.trim().toUpperCase()) ?? [];
  if (!date) {
    throw new InputError(
      `${given} must be written like 2027-03-28, 2027-03-28T09:00 or 2027-03-28T09:00+02:00`,
    );
  }

  const iso = timeOfDay ? `${date}T${timeOfDay}${offset}` : date;
  const read = DateTime.fromISO(iso, { zone });
  if (!read.isValid) throw new InputError(`${given} is on no calendar: there is no such date or time of day`);
  if (offset) return { time: read.toJSDate() };

  if (!timeOfDay) {
    const time = new Date(startOfDate(edge === "end" ? addDays(date, 1) : date, zone));
    return { time, note: `${given} is read as the ${edge} of that day: ${formatTime(time, zone)}` };
  }

  if (!read.setZone("UTC", { keepLocalTime: true }).equals(DateTime.fromISO(iso, { zone: "UTC" }))) {
    throw new InputError(`${given} doesn't exist in ${zone}, where summer time skips it`);
  }
  const offsets = read.getPossibleOffsets().map((each) => each.toFormat("ZZ"));
  if (offsets.length > 1) {
    throw new InputError(`${given} comes twice in ${zone}, as summer time ends; add ${offsets.join(" or ")}`);
  }
  return { time: read.toJSDate(), note: `${given} is read as ${formatTime(read.toJSDate(), zone)}` };
}

/** "2027-03-01 09:00 Europe/Paris (2027-03-01 08:00 UTC)". */
export function formatTime(time: Date, zone: string): string {
  const format = time.getUTCSeconds() === 0 ? "yyyy-MM-dd HH:mm" : "yyyy-MM-dd HH:mm:ss";
  const inZone = (name: string) => `${DateTime.fromJSDate(time, { zone: name }).toFormat(format)} ${name}`;

  return zone === "UTC" ? inZone(zone) : `${inZone(zone)} (${inZone("UTC")})`;
}
