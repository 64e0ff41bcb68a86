// Lists, times and the shop's own texts, in the page's language.
import { currentLocale } from "./translate.js";

/** "Ada, Ben and Cleo", or "1 or 6". */
export function listOf(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  // The English catalogue is British, and puts no comma before "and".
  const locale = currentLocale().replace(/^en\b.*/, "en-GB");
  return new Intl.ListFormat(locale, { type }).format(items);
}

/** In the device's time zone. */
export function formatTime(
  time: Date | undefined,
  style: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): string {
  return new Intl.DateTimeFormat(currentLocale(), style).format(time);
}

/** "30 seconds", "2 minutes" or "8 hours". */
export function formatDuration(seconds: number): string {
  const [unit, size] = unitFor(seconds);
  const options = { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 0 } as const;
  return new Intl.NumberFormat(currentLocale(), options).format(seconds / size);
}

function unitFor(seconds: number): [unit: string, seconds: number] {
  if (seconds >= 7200) return ["hour", 3600];
  return seconds >= 120 || seconds === 60 ? ["minute", 60] : ["second", 1];
}

export function baseLanguage(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, "");
}

/** The text for the page's locale, or else for its language, or else for another region that speaks it. */
export function inLanguage(texts: Readonly<Record<string, string>>): string | undefined {
  const locale = currentLocale().toLowerCase();
  const language = baseLanguage(locale);
  const entries = Object.entries(texts);

  const match =
    entries.find(([tag]) => tag.toLowerCase() === locale) ??
    entries.find(([tag]) => tag.toLowerCase() === language) ??
    entries.find(([tag]) => baseLanguage(tag) === language);
  return match?.[1];
}

/** Of a campaign or a prize. */
export function titleOf({ title, titles }: { title: string; titles: Record<string, string> }): string {
  return inLanguage(titles) || title;
}

/** Gives a phrase that isn't the catalogue's, such as an operator's note, its capital and its full stop. */
export function asSentence(phrase: string): string {
  const capitalised = phrase.charAt(0).toUpperCase() + phrase.slice(1);
  return /[.!?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}
