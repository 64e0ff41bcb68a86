// Each provider's line in docs/accounts.md, against a stand-in that gives tokens of that provider's shape.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createLogger, openTokens, readAccountSettings } from "../../packages/service-kit/src/index.js";
import { startOidcProvider } from "../support/oidc-provider.js";

const ID = "0b5f7c1e";
const EMAIL = "a.king@example.com";
const NEUTRAL = expect.stringMatching(/^Player \d{4}$/);

const TOKENS = [
  { provider: "Auth0", claims: { aud: "CLIENT_ID", email: EMAIL, nickname: "a.king", name: EMAIL } },
  {
    provider: "Azure AD B2C",
    issuerAt: (url) => `${url.origin}/TENANT_ID/v2.0/`,
    claims: { aud: "CLIENT_ID", tfp: "USER_FLOW", given_name: "Ada", emails: [EMAIL] },
    name: "Ada",
  },
  { provider: "Cognito", claims: { aud: undefined, client_id: "CLIENT_ID", token_use: "access" } },
  { provider: "Cognito", claims: { aud: "CLIENT_ID", token_use: "id", nickname: "Ada" }, name: "Ada" },
  { provider: "Entra ID", claims: { aud: "CLIENT_ID", name: "Ada King", preferred_username: EMAIL } },
  { provider: "Firebase", claims: { aud: "PROJECT_ID", firebase: { sign_in_provider: "password" } } },
  {
    provider: "Firebase",
    claims: { aud: "PROJECT_ID", firebase: { sign_in_provider: "anonymous" } },
    guest: true,
  },
  { provider: "Google", claims: { aud: "CLIENT_ID", given_name: "Ada" }, name: "Ada" },
  { provider: "Google", issAt: (url) => url.host, claims: { aud: "CLIENT_ID" } },
  {
    provider: "Keycloak",
    claims: { aud: ["ladders", "account"], azp: "CLIENT_ID", typ: "Bearer", given_name: "Ada" },
    name: "Ada",
  },
  { provider: "Okta", claims: { aud: "api://default", sub: EMAIL, uid: ID, cid: "CLIENT_ID" } },
  { provider: "Supabase", claims: { aud: "authenticated", role: "authenticated", is_anonymous: false } },
  {
    provider: "Supabase",
    claims: { aud: "authenticated", role: "authenticated", is_anonymous: true },
    guest: true,
  },
];

const page = readFileSync(new URL("../../docs/accounts.md", import.meta.url), "utf8");
const documented = new Map(
  page.match(/^\|.*`https:\/\/.*/gm).map((row) => {
    const [, provider, , issuer, audience, other] = row.replaceAll("`", "").split(/ *\| */);
    return [provider, { issuer, audience, others: Object.fromEntries(new URLSearchParams(other)) }];
  }),
);

it("every documented provider has a token here", () => {
  expect(new Set(TOKENS.map(({ provider }) => provider))).toEqual(new Set(documented.keys()));
});

it.for(TOKENS)("$provider's settings take its token with $claims", async (shape, { onTestFinished }) => {
  const { issuer, audience, others } = documented.get(shape.provider);
  const provider = await startOidcProvider({ path: issuer.replace(/^https:\/\/[^/]+/, "") });
  const url = new URL(provider.issuer.url);
  if (shape.issuerAt) {
    provider.issuer.url = shape.issuerAt(url);
    provider.fail((request, response) => {
      request.url = request.url.replace("/TENANT_ID/v2.0", "");
      provider.answer(request, response);
    });
  }

  const env = {
    LADDERS_TOKEN_SECRET: "s".repeat(32),
    ...provider.env,
    LADDERS_OIDC_AUDIENCE: audience,
    ...others,
  };
  const tokens = openTokens(readAccountSettings(env), createLogger("test", "silent"));
  onTestFinished(() => {
    tokens.close();
    return provider.stop();
  });
  const token = await provider.token({
    sub: ID,
    iss: shape.issAt?.(url) ?? provider.issuer.url,
    ...shape.claims,
  });

  expect(await tokens.verify(token)).toEqual({
    id: ID,
    name: shape.name ?? NEUTRAL,
    role: "player",
    guest: shape.guest ?? false,
  });
});
