import { UserError } from "@ladders/web/server/errors.ts";
import { explained } from "../calls.js";

export type Attempt<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** For what follows each change of a draft, which is often half typed. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (cause) {
    const error = explained(cause);
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}
