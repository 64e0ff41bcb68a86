// How the page speaks of money. `player/watch-money.ts` keeps these signals up to date.

import { formatMoney, PLAY_CURRENCY } from "@ladders/contracts";
import { signal } from "@preact/signals";
import { currentLocale, t } from "./language/translate.js";

/**
 * Whether the page speaks of wallets and prize money: where games pay, and where any was ever won, since campaigns
 * and operators' games may pay when nothing else does.
 */
export const showsMoney = signal(false);

/** Whether the server has a campaign. The page assumes so until it knows, lest play money be taken for real. */
export const hasRealMoney = signal(true);

/** Whether amounts in this currency must be called play money. On a server with no other, they are just prizes. */
export function isCalledPlayMoney(currency: string): boolean {
  return currency === PLAY_CURRENCY && hasRealMoney.value;
}

/** "€10", or "10 €". */
export function amountOf(cents: number, currency: string): string {
  return formatMoney(cents, currency, currentLocale());
}

/** "€10", or "$10 in play money". */
export function describeMoney(cents: number, currency: string): string {
  const amount = amountOf(cents, currency);
  return isCalledPlayMoney(currency) ? t("money.play", { amount }) : amount;
}
