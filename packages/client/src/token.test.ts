import { UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { readToken } from "./token.js";

const tokenWith = (claims) => new UnsecuredJWT(claims).encode();

test("a token's claims are read, and missing ones get defaults", () => {
  const claims = { name: "Zoë 🐍", role: "operator", guest: true };

  expect(readToken(tokenWith({ ...claims, sub: "z", exp: 5 }))).toEqual({
    ...claims,
    playerId: "z",
    expiresAt: 5000,
  });
  expect(readToken(tokenWith({ sub: "z" }))).toEqual({
    playerId: "z",
    name: "z",
    role: "player",
    guest: false,
    expiresAt: 0,
  });
});

test.each([undefined, "", "a.b.c", tokenWith({}), tokenWith({ sub: 7 })])("%j has no holder", (text) => {
  expect(readToken(text)).toBeUndefined();
});
