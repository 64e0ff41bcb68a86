import { describe, expect, it } from "vitest";
import { readAccountSettings } from "./account-settings.js";

const ISSUER = "https://login.example.com/realms/shop";
const OIDC = { LADDERS_OIDC_ISSUER: ISSUER, LADDERS_OIDC_AUDIENCE: "ladders" };

const read = (env) => readAccountSettings({ LADDERS_TOKEN_SECRET: "s".repeat(32), ...env });

describe("the account settings", () => {
  it("are off when empty, as Compose passes them on", () => {
    const env = { LADDERS_PREVIOUS_TOKEN_SECRET: "", LADDERS_OIDC_ISSUER: "", LADDERS_OIDC_AUDIENCE: "" };

    expect(read(env)).toMatchObject({ previousSecret: undefined, oidc: undefined, anonymousReads: true });
  });

  it.each([ISSUER, `${ISSUER}/`, ` ${ISSUER}\r`])("take the issuer %j", (LADDERS_OIDC_ISSUER) => {
    expect(read({ ...OIDC, LADDERS_OIDC_ISSUER }).oidc).toEqual({
      issuer: ISSUER,
      audience: "ladders",
      idClaim: "sub",
      nameClaim: "nickname",
    });
  });

  it.each([
    "login.example.com",
    "ftp://login.example.com",
    "https://",
    "https://login.example.com:99999",
    "https://ada:hunter2@login.example.com",
    "https://login.example.com/?tenant=shop",
    "https://login.example.com/#shop",
    `${ISSUER}/.well-known/openid-configuration`,
  ])("refuse the issuer %s", (LADDERS_OIDC_ISSUER) => {
    expect(() => read({ ...OIDC, LADDERS_OIDC_ISSUER })).toThrow(
      /^LADDERS_OIDC_ISSUER must be (a URL|the issuer)/,
    );
  });

  it.each([
    [{ LADDERS_OIDC_ISSUER: ISSUER }, "LADDERS_OIDC_AUDIENCE must be set"],
    [{ ...OIDC, LADDERS_OIDC_AUDIENCE: " " }, "LADDERS_OIDC_AUDIENCE must be set"],
    [{ LADDERS_OIDC_AUDIENCE: "ladders" }, "LADDERS_OIDC_ISSUER must be set"],
    [{ LADDERS_OIDC_NAME_CLAIM: "name" }, "LADDERS_OIDC_NAME_CLAIM needs LADDERS_OIDC_ISSUER"],
    [{ LADDERS_OIDC_ID_CLAIM: "uid" }, "LADDERS_OIDC_ID_CLAIM needs LADDERS_OIDC_ISSUER"],
    [{ LADDERS_PREVIOUS_TOKEN_SECRET: "short" }, "LADDERS_PREVIOUS_TOKEN_SECRET must be set to at least 32"],
    [{ LADDERS_ANONYMOUS_READS: "false" }, "LADDERS_ANONYMOUS_READS must be one of on, off"],
  ])("refuse %j", (env, message) => {
    expect(() => read(env)).toThrow(message);
  });
});
