import { LaddersError } from "@ladders/client/web";
import { REASON_CODES } from "@ladders/contracts";
import { expect, test } from "vitest";
import { explain } from "./explain.js";

test.for(Object.entries(REASON_CODES))("%s is told as a sentence, without its code", ([reason, code]) => {
  const { message, needsKey } = explain(new LaddersError(reason, code, "the server's words"));

  expect(message).toMatch(/^[A-Z][a-z][^_]*\.$/);
  expect(needsKey).toBe(["TOKEN_MISSING", "TOKEN_INVALID", "TOKEN_EXPIRED"].includes(reason));
});
