// The services' own token checker against a provider, with no service around it.
import { decodeJwt, decodeProtectedHeader, SignJWT, UnsecuredJWT } from "jose";
import { afterEach, describe, expect, it, vi } from "vitest";
import { openTokens, readAccountSettings } from "../../packages/service-kit/src/index.js";
import { mintToken } from "../stack/index.js";
import { startOidcProvider } from "../support/oidc-provider.js";

const SECRET = "s".repeat(32);

const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

async function setUp({ onTestFinished }, { env = () => ({}), fault, ...options } = {}) {
  const provider = await startOidcProvider(options);
  if (fault) provider.fail(fault(provider));

  const warnings = [];
  const log = { info() {}, warn: ({ err }) => warnings.push(err.message) };
  const settings = { LADDERS_TOKEN_SECRET: SECRET, ...provider.env, ...env(provider) };
  const tokens = openTokens(readAccountSettings(settings), log);
  onTestFinished(async () => {
    tokens.close();
    await provider.stop();
  });

  return {
    provider,
    warnings,
    verify: async (token) => tokens.verify(await token),
    outcomeWith: async (token) =>
      tokens.verify(await token).then(
        () => "OK",
        (error) => error.reason,
      ),
    keyFetches: () => provider.requests.filter((path) => path.endsWith("/jwks")).length,
  };
}

describe("a provider's token", () => {
  it.for(["RS256", "PS384", "ES512", "EdDSA"])("may be signed with %s", async (algorithm, context) => {
    const { provider, verify } = await setUp(context, { algorithm });
    const claims = { sub: "auth0|123", nickname: "Ada", name: "Ada King", role: "operator", guest: true };

    expect(await verify(provider.token(claims))).toEqual({
      id: "auth0|123",
      name: "Ada",
      role: "player",
      guest: false,
    });
  });

  it.for([
    ["/", ""],
    ["", "/"],
    ["/realms/shop", "/realms/shop"],
    ["/realms/shop/", "/realms/shop"],
  ])(
    "may have an issuer that ends in %j, with a setting that ends in %j",
    async ([path, ending], context) => {
      const env = ({ issuer }) => ({ LADDERS_OIDC_ISSUER: new URL(issuer.url).origin + ending });
      const { provider, outcomeWith } = await setUp(context, { path, env });

      expect(await outcomeWith(provider.token())).toBe("OK");
    },
  );

  it("takes its name from the claim that the setting names, and no other", async (context) => {
    const claim = "https://shop.example.com/name";
    const { provider, verify } = await setUp(context, { env: () => ({ LADDERS_OIDC_NAME_CLAIM: claim }) });
    const others = { nickname: "Addie", name: "Ada King", email: "ada@example.com" };

    expect((await verify(provider.token({ ...others, [claim]: "Ada" }))).name).toBe("Ada");
    expect((await verify(provider.token(others))).name).toMatch(/^Player \d+$/);
  });

  it("takes its id from the claim that the setting names, and never falls back on sub", async (context) => {
    const { provider, verify } = await setUp(context, { env: () => ({ LADDERS_OIDC_ID_CLAIM: "customer" }) });
    const claims = { sub: "a.king@example.com", nickname: "a.king" };

    expect(await verify(provider.token({ ...claims, customer: 1042 }))).toMatchObject({
      id: "1042",
      name: expect.stringMatching(/^Player \d+$/),
    });
    await expect(verify(provider.token(claims))).rejects.toMatchObject({ metadata: { claim: "customer" } });
  });

  it.for([
    [{}, { typ: "logout+jwt" }],
    [{}, { typ: "application/Logout+JWT" }],
    [{ events: { "http://schemas.openid.net/event/backchannel-logout": {} } }, {}],
  ])("can't be a logout token, with the claims %j and the header %j", async ([claims, header], context) => {
    const { provider, verify } = await setUp(context);

    await expect(verify(provider.token(claims, header))).rejects.toMatchObject({
      reason: "TOKEN_INVALID",
      message: expect.stringContaining("is a logout token"),
    });
  });

  it("can't be another tenant's, although they share the keys", async (context) => {
    const { provider, verify } = await setUp(context, { path: "/shop" });
    const iss = provider.issuer.url.replace("/shop", "/rival");

    await expect(verify(provider.token({ iss }))).rejects.toThrow("claim iss");
  });

  it("may have several audiences, a long sub, and a time that is a little off", async (context) => {
    const { provider, outcomeWith } = await setUp(context);

    for (const claims of [{ aud: ["shop", "ladders"] }, { sub: "x".repeat(255) }, { nbf: inSeconds(30) }]) {
      expect(await outcomeWith(provider.token(claims))).toBe("OK");
    }
  });

  it.for([
    { iss: "https://login.example.com" },
    { iss: undefined },
    { aud: "shop" },
    { aud: ["shop", "ladders-admin"] },
    { aud: undefined },
    { aud: undefined, client_id: "shop" },
    { aud: "shop", client_id: "ladders" },
    { sub: undefined },
    { sub: 123 },
    { sub: "x".repeat(256) },
    { sub: "ada\n" },
    { exp: undefined },
    { exp: "tomorrow" },
    { exp: 4_000_000_000_000 },
    { nbf: 4_000_000_000 },
  ])("is refused by the claim's name with %o", async (claims, context) => {
    const { provider, verify } = await setUp(context);

    await expect(verify(provider.token(claims))).rejects.toMatchObject({
      reason: "TOKEN_INVALID",
      message: expect.stringContaining(`claim ${Object.keys(claims)[0]} `),
    });
  });

  it("can't be unsigned, altered, or signed with the public key as a secret", async (context) => {
    const { provider, outcomeWith } = await setUp(context);
    const [token, another] = await Promise.all([provider.token(), provider.token()]);
    const [header, payload] = token.split(".");
    const publicKey = Buffer.from(JSON.stringify(provider.issuer.keys.toJSON()[0]));
    const invalid = [
      "junk",
      `${header}.junk.junk`,
      `${header}.${payload}.`,
      `${header}.${payload}.!`,
      `${header}.${payload}.${another.split(".")[2]}`,
      new UnsecuredJWT(decodeJwt(token)).encode(),
      new SignJWT(decodeJwt(token))
        .setProtectedHeader({ ...decodeProtectedHeader(token), alg: "HS256" })
        .sign(publicKey),
    ];

    expect(await Promise.all(invalid.map(outcomeWith))).toEqual(invalid.map(() => "TOKEN_INVALID"));
  });
});

describe.concurrent("a provider's keys", () => {
  it.for([
    ["a new id", () => undefined],
    ["the old one's id", (token) => decodeProtectedHeader(token).kid],
  ])("are followed at the first try to a key with %s", async ([, idAfter], context) => {
    const { expect } = context;
    const { provider, outcomeWith } = await setUp(context);
    const token = await provider.token();
    expect(await outcomeWith(token)).toBe("OK");

    await provider.rotate(idAfter(token));

    expect(await outcomeWith(provider.token())).toBe("OK");
  });

  it("are fetched at most every 2 s for a crowd of tokens with unknown keys", async (context) => {
    const { expect } = context;
    const startedAt = performance.now();
    const { provider, outcomeWith, keyFetches } = await setUp(context);
    const junk = await Promise.all(
      Array.from({ length: 50 }, (_, index) => provider.token({}, { kid: `${index}` })),
    );

    expect(new Set(await Promise.all(junk.map(outcomeWith)))).toEqual(new Set(["TOKEN_INVALID"]));
    expect(keyFetches()).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / 1990);
  });

  it("still work while it is away, when a new key is UNAVAILABLE", async (context) => {
    const { expect } = context;
    const { provider, outcomeWith } = await setUp(context);
    const [first, second] = await Promise.all([provider.token(), provider.token()]);
    expect(await outcomeWith(first)).toBe("OK");

    provider.fail();
    await provider.rotate();

    expect(await outcomeWith(provider.token())).toBe("UNAVAILABLE");
    expect(await outcomeWith(second)).toBe("OK");
    expect(await outcomeWith(provider.token({ iss: "https://login.example.com" }))).toBe("TOKEN_INVALID");
    expect(await outcomeWith(mintToken(SECRET))).toBe("OK");
  });

  it("aren't waited for without end, and count when they come late", async (context) => {
    const { expect } = context;
    const held = [];
    const fault = () => (request, response) => held.push([request, response]);
    const { provider, outcomeWith } = await setUp(context, { fault });
    expect(await outcomeWith(provider.token())).toBe("UNAVAILABLE");

    provider.recover();
    for (const [request, response] of held) provider.answer(request, response);

    expect(await outcomeWith(provider.token())).toBe("OK");
  });
});

describe("a provider that answers rubbish", () => {
  const DISCOVERY = "/.well-known/openid-configuration";

  it("is UNAVAILABLE, with the cause logged once, until it recovers", async (context) => {
    const elsewhere = { issuer: "https://login.example.com", jwks_uri: "http://127.0.0.1:1/jwks" };
    const answers = [
      [DISCOVERY, 503, "", "status 503"],
      [DISCOVERY, 302, "", "status 302"],
      [DISCOVERY, 200, "<h1>Back soon</h1>", "didn't answer with the JSON"],
      [DISCOVERY, 200, "null", "didn't answer with the JSON"],
      [DISCOVERY, 200, JSON.stringify(elsewhere), "calls itself https://login.example.com"],
      ["/jwks", 404, "", "status 404"],
      ["/jwks", 200, '{"keys": 1}', "didn't answer with the JSON"],
      ["/jwks", 200, '{"keys": []}', "holds no public key"],
      ["/jwks", 200, '{"keys": [{"kty": "EC"}, {"kty": "oct", "k": "c2VjcmV0"}]}', "holds no public key"],
    ];

    // Side by side, since each waits for the cooldown.
    const checks = answers.map(async ([path, status, body, cause]) => {
      const fault = (provider) => (request, response) =>
        request.url === path ? response.writeHead(status).end(body) : provider.answer(request, response);
      const { provider, outcomeWith, warnings } = await setUp(context, { fault });

      expect(await outcomeWith(provider.token())).toBe("UNAVAILABLE");
      expect(warnings).toEqual([expect.stringContaining(cause)]);

      provider.recover();
      expect(await outcomeWith(provider.token())).toBe("OK");
    });
    await Promise.all(checks);
  });
});

describe("as time passes", () => {
  afterEach(() => vi.useRealTimers());

  it("a token expires, a few seconds late", async (context) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { provider, outcomeWith } = await setUp(context);
    const token = await provider.token({ exp: inSeconds(-2) });
    expect(await outcomeWith(token)).toBe("OK");

    for (const laterMs of [4000, 3_600_000]) {
      vi.advanceTimersByTime(laterMs);
      expect(await outcomeWith(token)).toBe("TOKEN_EXPIRED");
    }
  });

  it("a withdrawn key ends its tokens, even those in use", async (context) => {
    vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
    const { provider, outcomeWith } = await setUp(context);
    const token = await provider.token();
    expect(await outcomeWith(token)).toBe("OK");

    await provider.rotate(decodeProtectedHeader(token).kid);

    await expect
      .poll(
        () => {
          vi.advanceTimersByTime(60_000);
          return outcomeWith(token);
        },
        { interval: 250, timeout: 12_000 },
      )
      .toBe("TOKEN_INVALID");
  });
});
