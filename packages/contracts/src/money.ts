// An amount is a whole number of its currency's smallest unit. The fields that hold one are named `cents`.

/** The currency of the games outside campaigns. It is worth nothing, and is written like dollars. */
export const PLAY_CURRENCY = "PLAY";

/**
 * ISO 4217's currencies whose smallest unit isn't a hundredth, by their decimal places. `Intl` knows only how many
 * places are usually shown, which differs from this for some currencies, and from one browser to the next.
 */
const UNUSUAL_DECIMAL_PLACES = new Map([
  [0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF".split(" ")],
  [3, "BHD IQD JOD KWD LYD OMR TND".split(" ")],
  [4, "CLF UYW".split(" ")],
]);

/** 2 for dollars, 0 for yen, 3 for Kuwaiti dinars. */
export function decimalPlaces(currency: string): number {
  for (const [places, currencies] of UNUSUAL_DECIMAL_PLACES) {
    if (currencies.includes(currency)) return places;
  }
  return 2;
}

/** It takes whole units, such as dollars. Play money reads as dollars. */
export function moneyFormat(
  currency: string,
  options: Intl.NumberFormatOptions,
  locale = "en",
): Intl.NumberFormat {
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency: currency === PLAY_CURRENCY ? "USD" : currency,
    currencyDisplay: currency === PLAY_CURRENCY ? "narrowSymbol" : "symbol",
    minimumFractionDigits: decimalPlaces(currency),
    maximumFractionDigits: decimalPlaces(currency),
    ...options,
  });
}

/** By currency and locale. Making a format takes far longer than using it. */
const AMOUNT_FORMATS: Record<string, Intl.NumberFormat> = {};

/** An amount for people: "$1,010", "-€2.50", "¥500". */
export function formatMoney(cents: number, currency: string, locale = "en"): string {
  // As text, since a division would round the largest amounts.
  const units = `${cents}e-${decimalPlaces(currency)}` as Intl.StringNumericLiteral;
  const key = `${currency} ${locale}`;
  AMOUNT_FORMATS[key] ??= moneyFormat(currency, { trailingZeroDisplay: "stripIfInteger" }, locale);
  return AMOUNT_FORMATS[key].format(units);
}

/** As `formatMoney`, for places where play money could be taken for real: "$10 in play money". */
export function labelMoney(cents: number, currency: string): string {
  const amount = formatMoney(cents, currency);
  return currency === PLAY_CURRENCY ? `${amount} in play money` : amount;
}
