// Dates and times as the admin page shows them.
import { DateTime } from "luxon";

/** "3 Mar 2027", for a time in a zone or for YYYY-MM-DD. */
export function formatDay(day: Date | string, zone = "UTC", format = "d MMM yyyy"): string {
  const time = typeof day === "string" ? DateTime.fromISO(day, { zone }) : DateTime.fromJSDate(day, { zone });
  return time.setLocale("en").toFormat(format);
}

/** In the device's time zone. */
export function formatMoment(time: Date | undefined): string {
  return time ? formatDay(time, "system", "d MMM yyyy, HH:mm:ss") : "";
}

export const DEVICE_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
