import { createPublicKey } from "node:crypto";
import { createLocalJWKSet } from "jose";
import { z } from "zod";
import type { OutgoingHttp } from "../../http/outgoing-http.js";

const HTTP_URL = z.url({ protocol: /^https?$/ });
const DISCOVERY = z.object({ issuer: HTTP_URL, jwks_uri: HTTP_URL });
const KEY_SET = z.object({ keys: z.array(z.looseObject({})) });

/** A provider's public keys and their issuer. The issuer matters because some providers' tenants share keys. */
export interface KeySet {
  /** With no slash at its end. */
  readonly issuer: string;
  readonly findKey: ReturnType<typeof createLocalJWKSet>;
}

/** Fetches the keys of the provider at this address, by OpenID Connect Discovery. */
export async function discoverKeys(
  http: OutgoingHttp,
  address: string,
  signal: AbortSignal,
): Promise<KeySet> {
  async function fetchJson<Body>(url: string, schema: z.ZodType<Body>): Promise<Body> {
    const headers = { accept: "application/json", "user-agent": "ladders" };
    const { statusCode, body } = await http.request(url, { method: "GET", headers, signal });
    const text = await body.text();
    if (statusCode !== 200) throw new Error(`${url} answered with status ${statusCode}`);

    try {
      return schema.parse(JSON.parse(text));
    } catch (cause) {
      throw new Error(`${url} didn't answer with the JSON that OpenID Connect describes`, { cause });
    }
  }

  const { issuer, jwks_uri: keysUrl } = await fetchJson(
    `${address}/.well-known/openid-configuration`,
    DISCOVERY,
  );

  // The path may differ: Azure AD B2C's address names a user flow, and its issuer doesn't.
  if (new URL(issuer).origin !== new URL(address).origin) {
    throw new Error(`the provider calls itself ${issuer}; LADDERS_OIDC_ISSUER must say the same`);
  }
  if (address.startsWith("https:") && !keysUrl.startsWith("https:")) {
    throw new Error(`the provider's keys are at ${keysUrl}, which isn't https`);
  }

  const keys = (await fetchJson(keysUrl, KEY_SET)).keys.filter(isPublicKey);
  if (keys.length === 0) throw new Error(`${keysUrl} holds no public key`);
  return { issuer: issuer.replace(/\/$/, ""), findKey: createLocalJWKSet({ keys }) };
}

function isPublicKey(key: Record<string, unknown>): boolean {
  try {
    createPublicKey({ key, format: "jwk" });
    return true;
  } catch {
    return false;
  }
}
