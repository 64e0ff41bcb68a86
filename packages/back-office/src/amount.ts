// Amounts of money as people write them, and averages as they read them.
import { InputError } from "@ladders/board-input";
import { decimalPlaces, moneyFormat } from "@ladders/contracts";

const PLACES_IN_WORDS = ["no", "at most one", "at most two", "at most three", "at most four"];

/**
 * An amount such as 10.50, in its currency's smallest unit. It takes no separator but the decimal point, since 1,000
 * and 1.000 mean different amounts in different places.
 */
export function readAmount(text: string, currency: string): number {
  const places = decimalPlaces(currency);
  const [, whole, fraction = ""] = /^([+-]?\d{1,11})(?:\.(\d+))?$/.exec(text) ?? [];
  if (whole && fraction.length <= places) return Number(whole + fraction.padEnd(places, "0"));

  throw new InputError(
    `an amount in ${currency} must be a number with no symbol or comma, and ${PLACES_IN_WORDS[places]} decimals`,
  );
}

/** Always with its decimals, so that a column lines up, and with up to `extraPlaces` more. */
export function formatAverage(cents: number, currency: string, extraPlaces = 0): string {
  const places = decimalPlaces(currency);
  const format = moneyFormat(currency, { maximumFractionDigits: places + extraPlaces });
  return format.format(cents / 10 ** places);
}
