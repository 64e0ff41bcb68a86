import { decodeJwt, SignJWT } from "jose";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { readAccountSettings } from "./account-settings.js";
import { openTokens } from "./tokens.js";

const SECRET = "s".repeat(32);
const NOW_S = 1_800_000_000;

const open = (LADDERS_TOKEN_AUDIENCE = "", log = undefined) =>
  openTokens(readAccountSettings({ LADDERS_TOKEN_SECRET: SECRET, LADDERS_TOKEN_AUDIENCE }), log);

const sign = (claims) =>
  new SignJWT({ sub: "ada", exp: NOW_S + 600, ...claims })
    .setProtectedHeader({ alg: "HS256" })
    .sign(Buffer.from(SECRET));

beforeEach(() => vi.setSystemTime(NOW_S * 1000));
afterEach(() => vi.useRealTimers());

describe("a token's audience", () => {
  it("is ignored unless one is set", async () => {
    expect(await open().verify(await sign({ aud: "shop" }))).toMatchObject({ id: "ada" });
  });

  it.each([{ aud: "ladders" }, { aud: ["shop", "ladders"] }, { aud: "former" }, { guest: true }])(
    "is right in %j",
    async (claims) => {
      expect(await open("ladders, former").verify(await sign(claims))).toMatchObject({ id: "ada" });
    },
  );

  it.each([
    {},
    { aud: "shop" },
    { aud: "ladders-test" },
    { aud: [] },
    { guest: true, aud: "shop" },
    { guest: true, role: "operator" },
  ])("is wrong in %j", async (claims) => {
    await expect(open("ladders").verify(await sign(claims))).rejects.toMatchObject({
      reason: "TOKEN_INVALID",
      metadata: { claim: "aud" },
    });
  });

  it("is the first of those set, in a token that we mint", async () => {
    const token = await open("ladders,former").mint(
      { id: "ada", name: "Ada", role: "player", guest: true },
      60,
    );

    expect(decodeJwt(token).aud).toBe("ladders");
  });

  it("can't be set to a blank", () => {
    expect(() => open("ladders,")).toThrow("LADDERS_TOKEN_AUDIENCE must be a name");
  });
});

describe("a token's times", () => {
  it.each([3, 60])("may start %i s ahead", async (aheadS) => {
    expect(await open().verify(await sign({ nbf: NOW_S + aheadS }))).toMatchObject({ id: "ada" });
  });

  it.each([
    [{ nbf: NOW_S + 61 }, "nbf is 61 s ahead of this server's time"],
    [{ nbf: "now" }, "nbf must be a number of seconds"],
    [{ exp: NOW_S }, "the token has expired"],
  ])("may not be %j", async (claims, message) => {
    await expect(open().verify(await sign(claims))).rejects.toThrow(message);
  });

  it("may end in milliseconds, with a warning once an hour", async () => {
    const log = { warn: vi.fn() };
    const tokens = open("", log);
    const verify = async (sub) => tokens.verify(await sign({ sub, exp: NOW_S * 1000 }));

    await tokens.verify(await sign({ sub: "in-seconds" }));
    await verify("ada");
    await verify("ben");
    vi.setSystemTime((NOW_S + 3600) * 1000);
    await verify("cleo");

    expect(log.warn.mock.calls.map(([{ caller }]) => caller)).toEqual(["ada", "cleo"]);
  });
});
