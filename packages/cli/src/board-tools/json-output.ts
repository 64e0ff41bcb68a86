import type { RuledBoard } from "../board-input/check-input.js";
import type { BoardOptions } from "../commands/board-options.js";

export interface ReportOptions extends BoardOptions {
  readonly json?: boolean;
}

/** Prints results beside their board and rules, in the API's JSON form, so that the next tool can read them. */
export function printJson({ board, rules }: RuledBoard, results: object): void {
  const apiRules = { ...rules, overshoot: `OVERSHOOT_${rules.overshoot.toUpperCase()}` };
  const json = JSON.stringify({ board, rules: apiRules, ...results }, spellInfinity);
  process.stdout.write(`${json}\n`);
}

/** JSON has no number for it, so the API writes it as text. */
function spellInfinity(_key: string, value: unknown): unknown {
  return value === Number.POSITIVE_INFINITY ? "Infinity" : value;
}
