import { baseLanguage } from "./formats.js";

export interface LocaleChoice {
  /** One of those on offer. */
  readonly language: string;
  /** For money, dates and numbers. */
  readonly locale: string;
}

/** The first of the wanted tags whose language is on offer, with the first region that any of them gives it. */
export function chooseLocale(wantedTags: readonly string[], offered: readonly string[]): LocaleChoice {
  const tags = wantedTags.flatMap(canonical);
  const matches = tags.flatMap((tag) => [tag, baseLanguage(tag)]);
  const language = matches.find((tag) => offered.includes(tag)) ?? "en";

  return { language, locale: tags.find((tag) => tag.startsWith(`${language}-`)) ?? language };
}

/** A link can hold any text, and `Intl` throws on a malformed tag. */
function canonical(tag: string): string[] {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll("_", "-"));
  } catch {
    return [];
  }
}
