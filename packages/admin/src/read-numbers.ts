// Numbers as they are typed into a field. A refusal names the field.
import { readAmount } from "@ladders/back-office/amount";
import { InputError } from "@ladders/board-input";
import { decimalPlaces } from "@ladders/contracts";

export function readWhole(label: string, text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InputError(`${label} must be a whole number, with no comma or point`);
}

export function readCents(label: string, text: string, currency: string): number {
  try {
    return readAmount(text.trim(), currency);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${label}: ${error.message}`) : error;
  }
}

/** What `readCents` reads back. */
export function writeCents(cents: number, currency: string): string {
  const places = decimalPlaces(currency);
  return (cents / 10 ** places).toFixed(places).replace(/\.0+$/, "");
}

/** The items of a list such as "4, 17 22". */
export function itemsOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}
