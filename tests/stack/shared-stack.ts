import { afterAll, inject } from "vitest";
import { openStack, type Stack } from "./stack.js";

/**
 * The stack of the integration and browser tests; call it at the top of a test file. Other tests use it at the same
 * time, and it may hold data of earlier runs. Its settings are the defaults, but with rate limits off.
 */
export function sharedStack(): Stack {
  const stack = openStack(inject("stack"));
  afterAll(stack.close);
  return stack;
}
