import { urlToHttpOptions } from "node:url";
import { parsedSetting, SettingsError } from "@ladders/service-kit";
import { z } from "zod";
import type { Endpoint } from "./endpoint.js";

const SECRET_PREFIX = "whsec_";
const MIN_SECRET_BYTES = 24;

export const WEBHOOK_SETTINGS = {
  LADDERS_WEBHOOK_URL: parsedSetting(parseUrl).optional(),
  LADDERS_WEBHOOK_SECRET: parsedSetting((text) => text.split(",").map(parseSecret)).optional(),
};

/** A secret alone is refused too: a misspelt URL setting would otherwise leave entries unsent without a word. */
export function endpointOf(url: URL | undefined, secrets: Buffer[] | undefined): Endpoint | undefined {
  if (url && secrets) return { url, secrets };
  if (url) throw new SettingsError("LADDERS_WEBHOOK_SECRET must be set, since LADDERS_WEBHOOK_URL is");
  if (secrets) throw new SettingsError("LADDERS_WEBHOOK_URL must be set, since LADDERS_WEBHOOK_SECRET is");
  return undefined;
}

function parseUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol)) throw new Error("must be an http or https URL");

  try {
    urlToHttpOptions(url);
  } catch {
    throw new Error("must have its user and password percent-encoded");
  }
  return url;
}

function parseSecret(text: string): Buffer {
  const base64 = text.trim().slice(SECRET_PREFIX.length);
  const secret = Buffer.from(base64, "base64");

  const isWellFormed = text.trim().startsWith(SECRET_PREFIX) && z.base64().safeParse(base64).success;
  if (isWellFormed && secret.length >= MIN_SECRET_BYTES) return secret;
  throw new Error(
    `must be ${SECRET_PREFIX} and at least ${MIN_SECRET_BYTES} random bytes in base64; separate several with commas`,
  );
}
