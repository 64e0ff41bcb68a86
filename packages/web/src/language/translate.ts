// Every text that the page shows comes through here. A component that calls these follows the language by itself.
import { signal } from "@preact/signals";
import { type FormatXMLElementFn, IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild, ComponentChildren } from "preact";
import type english from "./catalogues/en.js";

export type MessageKey = keyof typeof english;
export type Catalogue = Readonly<Record<MessageKey, string>>;

type PlainValue = string | number | boolean | undefined;

interface Wording {
  readonly locale: string;
  readonly catalogue: Partial<Catalogue>;
  readonly formats: Map<MessageKey, IntlMessageFormat>;
}

const wording = signal<Wording>({ locale: "en", catalogue: {}, formats: new Map() });

/** `locale` may add a region to the catalogue's language, such as `de-CH`, for money, dates and numbers. */
export function setCatalogue(catalogue: Catalogue, locale: string): void {
  wording.value = { locale, catalogue, formats: new Map() };
}

export function currentLocale(): string {
  return wording.value.locale;
}

export function t(key: MessageKey, values?: Record<string, PlainValue>): string {
  return String(formatOf(key).format(values));
}

/** For a message that holds elements. A value may be one, and a tag such as `<a>…</a>` is given as a function. */
export function rich(
  key: MessageKey,
  values: Record<string, ComponentChild | FormatXMLElementFn<ComponentChild>>,
): ComponentChildren {
  return formatOf(key).format<ComponentChild>(values);
}

/** For keys that are made from a server's code, which a later release may add to. */
export function isMessageKey(key: string): key is MessageKey {
  return key in wording.value.catalogue;
}

function formatOf(key: MessageKey): IntlMessageFormat {
  const { locale, catalogue, formats } = wording.value;
  const format = formats.get(key) ?? new IntlMessageFormat(catalogue[key] ?? key, locale);
  formats.set(key, format);
  return format;
}
