import { decodeJwt, jwtVerify, SignJWT } from "jose";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { readAccountSettings } from "./account-settings.js";
import { openTokens } from "./tokens.js";

const SECRET = "s".repeat(32);
const NOW_S = 1_800_000_000;

const open = (LADDERS_TOKEN_AUDIENCE = "") =>
  openTokens(readAccountSettings({ LADDERS_TOKEN_SECRET: SECRET, LADDERS_TOKEN_AUDIENCE }), undefined);

const sign = (claims, header = {}) =>
  new SignJWT({ sub: "ada", exp: NOW_S + 600, ...claims })
    .setProtectedHeader({ alg: "HS256", ...header })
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

  it("may end in the year 9999", async () => {
    expect(await open().verify(await sign({ exp: Date.UTC(9999, 11, 31) / 1000 }))).toMatchObject({
      id: "ada",
    });
  });

  it.each([
    [{ nbf: NOW_S + 61 }, "nbf is 61 s ahead of this server's time"],
    [{ nbf: "now" }, "nbf must be a number of seconds"],
    [{ exp: NOW_S }, "the token has expired"],
    [{ exp: undefined }, "exp is required"],
    [{ exp: (NOW_S + 600) * 1000 }, "exp is in milliseconds"],
    [{ exp: (NOW_S - 86_400) * 1000, role: "operator" }, "exp is in milliseconds"],
  ])("may not be %j", async (claims, message) => {
    await expect(open().verify(await sign(claims))).rejects.toThrow(message);
  });
});

describe("a token signed with our secret", () => {
  it.each([{}, { name: "ada" }, { name: 7 }, { name: " " }, { name: "a.king", email: "a.king@example.com" }])(
    "gets a neutral name for %j",
    async (claims) => {
      expect((await open().verify(await sign(claims))).name).toMatch(/^Player \d{4}$/);
    },
  );

  it("has a long or odd name tidied, when it is checked and when it is minted", async () => {
    const name = `Ada\u0000\n${"x".repeat(50)}`;
    const minted = await open().mint({ id: "ada", name, role: "player", guest: false }, 60);

    expect((await open().verify(await sign({ name }))).name).toBe(`Ada ${"x".repeat(36)}`);
    expect(decodeJwt(minted).name).toBe(`Ada ${"x".repeat(36)}`);
  });

  it.each([
    [{ guest: true }, { guest: true, renewable: true }],
    [
      { role: "authenticated", is_anonymous: true },
      { guest: true, renewable: false },
    ],
    [
      { role: "authenticated", is_anonymous: false },
      { guest: false, renewable: false },
    ],
  ])("with %j is a player's with %j", async (claims, kind) => {
    expect(await open().verify(await sign(claims))).toMatchObject({ role: "player", ...kind });
  });

  it("can't be a logout token", async () => {
    await expect(open().verify(await sign({}, { typ: "logout+jwt" }))).rejects.toThrow("is a logout token");
  });

  it("is signed with the secret's UTF-8 bytes, spaces included", async () => {
    const secret = ` ${"é".repeat(16)}\n`;
    const tokens = openTokens(readAccountSettings({ LADDERS_TOKEN_SECRET: secret }), undefined);
    const token = await tokens.mint({ id: "ada", name: "Ada", role: "player", guest: false }, 60);

    expect((await jwtVerify(token, Buffer.from(secret))).payload.sub).toBe("ada");
    expect(await tokens.verify(token)).toMatchObject({ id: "ada" });
  });
});

describe("a checked token", () => {
  it("is remembered through a rush, for all the services with the same settings and no others", async () => {
    const [game, prize] = [open("rush"), open("rush")];
    const mint = (id) => game.mint({ id, name: "Ada", role: "player", guest: false }, 60);
    const token = await mint("first");
    const caller = await game.verify(token);

    for (let index = 0; index < 12_000; index++) await game.verify(await mint(`customer-${index}`));

    expect(await prize.verify(token)).toBe(caller);
    await expect(open("another").verify(token)).rejects.toThrow("claim aud");
  });

  it("still expires", async () => {
    const token = await sign({ exp: NOW_S + 5 });
    await open().verify(token);

    vi.setSystemTime((NOW_S + 5) * 1000);

    await expect(open().verify(token)).rejects.toMatchObject({ reason: "TOKEN_EXPIRED" });
  });
});
