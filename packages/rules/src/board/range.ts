import { RuleError } from "../refusal.js";

export function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** Refuses a field of a request, named as the API spells it, unless it is a whole number in this range. */
export function checkField(field: string, value: number, min: number, max: number): void {
  if (!isWithin(value, min, max)) {
    throw new RuleError("INVALID_REQUEST", `${field} must be from ${min} to ${max}, not ${value}`);
  }
}
