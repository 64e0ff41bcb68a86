import { expect, test } from "vitest";
import { readKey } from "./read-key.js";

const keyWith = (claims) => `head.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`;

test("a key names its holder in any script, or else by their id", () => {
  expect(readKey(keyWith({ sub: "p1", name: "Zoë 李 ???>>>", exp: 5 }))).toEqual({
    id: "p1",
    name: "Zoë 李 ???>>>",
    expiresAt: 5000,
  });
  expect(readKey(keyWith({ sub: "p1" })).name).toBe("p1");
});

test.for(["", "hello", "a.b.c", keyWith(null), keyWith({ sub: 7 }), `${keyWith({ sub: "p1" })}…`])(
  "'%s' is no key",
  (text) => {
    expect(readKey(text)).toBeUndefined();
  },
);
