// Days in a time zone.
import { DateTime, IANAZone } from "luxon";

// Other names mislead: BST is Bangladesh, EST has no summer time, and Etc/GMT+5 is five hours behind.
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

/** A date's first instant. Where the clocks change at midnight, a day may have no midnight, or two. */
export function startOfDate(date: string, zone: string): number {
  const midnights = DateTime.fromISO(date, { zone }).getPossibleOffsets();
  return Math.min(...midnights.map((midnight) => midnight.toMillis()));
}
