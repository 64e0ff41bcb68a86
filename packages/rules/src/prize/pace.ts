/** Day `day` of a campaign's `days`, from 1. A campaign that isn't paced has one day. */
export interface Pace {
  readonly day: number;
  readonly days: number;
}

/** The most of a budget that may have gone by the end of that day. */
export function pacedBudget(budgetCents: number, { day, days }: Pace): number {
  return Math.floor((budgetCents * day) / days);
}

/** It is rounded up, so that a stock of one is on offer from the first day. */
export function pacedStock(stock: number, { day, days }: Pace): number {
  return Math.ceil((stock * day) / days);
}
