// Days in a time zone.
import { DateTime, IANAZone } from "luxon";

// Only Area/City names are taken, because the others mislead: BST is Bangladesh, EST has no summer time, and Etc/GMT+5
// is five hours behind UTC.
const ZONE_NAME =
  /^((Etc\/)?UTC|(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)\/.+)$/i;

export const ZONE_PROBLEM = "must be UTC or an IANA time zone of the form Area/City, such as Europe/Paris";

export function isZoneName(name: string): boolean {
  return ZONE_NAME.test(name) && IANAZone.isValidZone(name);
}

/** YYYY-MM-DD. */
export function dateAt(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toISODate() ?? "";
}

export function addDays(date: string, days: number): string {
  return DateTime.fromISO(date, { zone: "UTC" }).plus({ days }).toISODate() ?? "";
}

const DAY_MS = 24 * 3600_000;

export function daysBetween(date: string, laterDate: string): number {
  return (Date.parse(laterDate) - Date.parse(date)) / DAY_MS;
}

/** The Monday of a date's week. It avoids Luxon, which would cost more than all the rest of a payout. */
export function mondayOf(date: string): string {
  const day = new Date(date);
  const daysSinceMonday = (day.getUTCDay() + 6) % 7;
  return new Date(day.getTime() - daysSinceMonday * DAY_MS).toISOString().slice(0, 10);
}

/** The date that YYYY-MM-DD names, or the Monday of an ISO week such as 2027-W05. Undefined if there is none. */
export function parseDate(text: string): string | undefined {
  if (!/^[2-9]\d{3}-(\d\d-\d\d|W\d\d)$/.test(text)) return undefined;
  return DateTime.fromISO(text, { zone: "UTC" }).toISODate() ?? undefined;
}

/** A date's first instant. Where the clocks change at midnight, a day may have no midnight, or two. */
export function startOfDate(date: string, zone: string): number {
  const midnights = DateTime.fromISO(date, { zone }).getPossibleOffsets();
  return Math.min(...midnights.map((midnight) => midnight.toMillis()));
}
