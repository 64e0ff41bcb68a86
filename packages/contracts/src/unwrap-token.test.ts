import { expect, test } from "vitest";
import { unwrapToken } from "./unwrap-token.js";

test.for([
  "ey-J.ab_c.d9",
  "Bearer ey-J.ab_c.d9",
  " ey-J.a\r\n b_c.d9\n",
  "> > ey-J.a\n> > b_c.d9",
  "ey-J.a=\r\nb_c.d9",
  "<ey-J.\u200bab\u00ad_c.\u00a0d9>",
  "“ey-J.ab_c.d9”",
])("%j is the token that was sent", (text) => {
  expect(unwrapToken(text)).toBe("ey-J.ab_c.d9");
});

test("a token that was cut short isn't made to look whole", () => {
  expect(unwrapToken("ey-J.ab_c.d…")).toBe("ey-J.ab_c.d…");
});
