import { z } from "zod";
import {
  type Environment,
  parsedSetting,
  readSettings,
  SettingsError,
  switchSetting,
} from "../settings/settings.js";
import { AUDIENCE_SETTINGS, TOKEN_SETTINGS } from "../settings/shared-settings.js";

const ACCOUNT_SETTINGS = {
  ...TOKEN_SETTINGS,
  ...AUDIENCE_SETTINGS,
  LADDERS_PREVIOUS_TOKEN_SECRET: TOKEN_SETTINGS.LADDERS_TOKEN_SECRET.optional(),
  LADDERS_OIDC_ISSUER: parsedSetting(parseIssuer).optional(),
  LADDERS_OIDC_AUDIENCE: z.string().trim().optional(),
  LADDERS_OIDC_ID_CLAIM: z.string().trim().optional(),
  LADDERS_OIDC_NAME_CLAIM: z.string().trim().optional(),
  LADDERS_ANONYMOUS_READS: switchSetting.default(true),
};

export interface OidcSettings {
  /** With no slash at its end. */
  readonly issuer: string;
  readonly audience: string;
  readonly idClaim: string;
  readonly nameClaim: string;
}

export type AccountSettings = ReturnType<typeof readAccountSettings>;

/** Reads the settings that say which tokens a service accepts, and whether readers need one. */
export function readAccountSettings(env: Environment) {
  const settings = readSettings(ACCOUNT_SETTINGS, env);
  return {
    secret: settings.LADDERS_TOKEN_SECRET,
    previousSecret: settings.LADDERS_PREVIOUS_TOKEN_SECRET,
    audiences: settings.LADDERS_TOKEN_AUDIENCE,
    oidc: oidcSettings(settings),
    anonymousReads: settings.LADDERS_ANONYMOUS_READS,
  };
}

function oidcSettings({
  LADDERS_OIDC_ISSUER: issuer,
  LADDERS_OIDC_AUDIENCE: audience,
  LADDERS_OIDC_ID_CLAIM: idClaim,
  LADDERS_OIDC_NAME_CLAIM: nameClaim,
}: z.output<z.ZodObject<typeof ACCOUNT_SETTINGS>>): OidcSettings | undefined {
  if (issuer && audience) {
    return { issuer, audience, idClaim: idClaim || "sub", nameClaim: nameClaim || "nickname" };
  }

  if (issuer) throw new SettingsError("LADDERS_OIDC_AUDIENCE must be set when LADDERS_OIDC_ISSUER is");
  if (audience) throw new SettingsError("LADDERS_OIDC_ISSUER must be set when LADDERS_OIDC_AUDIENCE is");
  if (idClaim || nameClaim) {
    const setting = idClaim ? "LADDERS_OIDC_ID_CLAIM" : "LADDERS_OIDC_NAME_CLAIM";
    throw new SettingsError(`${setting} needs LADDERS_OIDC_ISSUER and LADDERS_OIDC_AUDIENCE`);
  }
  return undefined;
}

function parseIssuer(text: string): string {
  const issuer = text.trim().replace(/\/$/, "");

  if (!URL.canParse(issuer) || !/^https?:\/\/[^\s/?#@]+(\/[^\s?#]*)?$/.test(issuer)) {
    throw new Error("must be a URL like https://login.example.com, with no user, query or fragment");
  }
  if (issuer.endsWith("/.well-known/openid-configuration")) {
    throw new Error("must be the issuer alone, without /.well-known/openid-configuration");
  }
  return issuer;
}
