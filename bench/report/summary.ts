import type { ContenderName } from "../contenders.js";
import type { Figures } from "../measure/meter.js";
import type { Row, Scenario } from "../scenarios.js";

export type FigureName = keyof Figures;

export interface Spread {
  readonly median: number;
  readonly min: number;
  readonly max: number;
}

export interface Result {
  readonly scenario: Scenario;
  readonly contender: ContenderName;
  readonly figures: Partial<Record<FigureName, Spread>>;
  readonly passes: readonly Figures[];
}

export function summarize({ scenario, contender }: Row, passes: readonly Figures[]): Result {
  const figures: Result["figures"] = {};
  for (const name of Object.keys(passes[0] ?? {}) as FigureName[]) {
    const values = passes.flatMap((pass) => pass[name] ?? []);
    if (values.length > 0) figures[name] = spreadOf(values);
  }
  return { scenario, contender, figures, passes };
}

function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
  return { median, min: Math.min(...values), max: Math.max(...values) };
}
