import { LaddersError } from "@ladders/client/web";
import { REASON_CODES } from "@ladders/contracts";
import { expect, test } from "vitest";
import { toUserError } from "./errors.js";
import "../language/testing/speak-english.js";

test.for(Object.entries(REASON_CODES))("%s is told as a sentence, without its code", ([reason, code]) => {
  const { message, needsToken } = toUserError(new LaddersError(reason, code, "the server's words"));

  expect(message).toMatch(/^[A-Z][a-z][^_]*\.$/);
  expect(needsToken).toBe(["TOKEN_MISSING", "TOKEN_INVALID", "TOKEN_EXPIRED"].includes(reason));
});
