import { createPublicKey } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createLocalJWKSet, type JWTVerifyGetKey } from "jose";
import { z } from "zod";
import type { Logger } from "../logger.js";

/** How often the keys are fetched unasked, to learn of those that were withdrawn. */
const REFRESH_MS = 60_000;
/** The least time from one fetch to the next, however many tokens ask for one. */
const COOLDOWN_MS = 2000;
const FETCH_TIMEOUT_MS = 10_000;

const DISCOVERY = z.object({ issuer: z.string(), jwks_uri: z.url({ protocol: /^https?$/ }) });
const KEY_SET = z.object({ keys: z.array(z.looseObject({})) });

/**
 * An OpenID provider's public keys. jose's own remote set won't do: it refuses a new key during its cooldown, has no
 * cooldown after a failure, and stops using its keys when they are old and the provider is away.
 */
export class ProviderKeys {
  readonly #issuer: string;
  readonly #log: Logger;
  readonly #refreshTimer: NodeJS.Timeout;
  #keys: JWTVerifyGetKey | undefined;
  #lastFetch: Promise<unknown> = Promise.resolve();
  #cooldown: Promise<unknown> = Promise.resolve();
  #nextFetch: Promise<JWTVerifyGetKey | undefined> | undefined;
  #request: AbortController | undefined;
  #lastOutcome: string | undefined;
  #closed = false;

  constructor(issuer: string, log: Logger) {
    this.#issuer = issuer;
    this.#log = log;
    this.#refreshTimer = setInterval(() => this.#refresh(), REFRESH_MS).unref();
    void this.#refresh();
  }

  /**
   * Ever newer keys to try a token with: those at hand, those of a fetch under way, and last those of a fetch that
   * began after the token came. Undefined stands for keys that couldn't be fetched.
   */
  async *versions(): AsyncGenerator<JWTVerifyGetKey | undefined> {
    const atHand = this.#keys;
    yield atHand;

    await this.#lastFetch;
    if (this.#keys !== atHand) yield this.#keys;

    yield await this.#refresh();
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#refreshTimer);
    this.#request?.abort();
  }

  /** All who ask before a fetch begins share it. */
  #refresh(): Promise<JWTVerifyGetKey | undefined> {
    this.#nextFetch ??= Promise.all([this.#lastFetch, this.#cooldown]).then(() => {
      const fetching = this.#fetch();
      this.#nextFetch = undefined;
      this.#lastFetch = fetching;
      this.#cooldown = sleep(COOLDOWN_MS, undefined, { ref: false });
      return fetching;
    });
    return this.#nextFetch;
  }

  async #fetch(): Promise<JWTVerifyGetKey | undefined> {
    if (this.#closed) return undefined;

    const request = new AbortController();
    const timeout = setTimeout(() => request.abort(new Error("no answer in time")), FETCH_TIMEOUT_MS);
    this.#request = request;

    try {
      this.#keys = await fetchKeys(this.#issuer, request.signal);
      this.#report(undefined);
      return this.#keys;
    } catch (error) {
      if (!this.#closed) this.#report(error);
      return undefined;
    } finally {
      clearTimeout(timeout);
    }
  }

  /** Logs only a change, so that a long outage is two lines. */
  #report(err: unknown): void {
    if (String(err) === this.#lastOutcome) return;
    this.#lastOutcome = String(err);

    if (err) this.#log.warn({ issuer: this.#issuer, err }, "can't fetch the OpenID provider's keys");
    else this.#log.info({ issuer: this.#issuer }, "fetched the OpenID provider's keys");
  }
}

/** Providers differ on a slash at the end of their name, and people copy it either way. */
export function isIssuer(issuer: string, claimed: unknown): boolean {
  return claimed === issuer || claimed === `${issuer}/`;
}

async function fetchKeys(issuer: string, signal: AbortSignal): Promise<JWTVerifyGetKey> {
  const discovery = await fetchJson(`${issuer}/.well-known/openid-configuration`, DISCOVERY, signal);
  if (!isIssuer(issuer, discovery.issuer)) {
    throw new Error(`the provider calls itself ${discovery.issuer}; LADDERS_OIDC_ISSUER must say the same`);
  }
  if (issuer.startsWith("https:") && !discovery.jwks_uri.startsWith("https:")) {
    throw new Error(`the provider's keys are at ${discovery.jwks_uri}, which isn't https`);
  }

  const keys = (await fetchJson(discovery.jwks_uri, KEY_SET, signal)).keys.filter(isPublicKey);
  if (keys.length === 0) throw new Error(`${discovery.jwks_uri} holds no public key`);
  return createLocalJWKSet({ keys });
}

async function fetchJson<Body>(url: string, schema: z.ZodType<Body>, signal: AbortSignal): Promise<Body> {
  // A redirect could lead from https to http.
  const response = await fetch(url, { signal, redirect: "manual", headers: { accept: "application/json" } });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);

  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(`${url} didn't answer with the JSON that OpenID Connect describes`, { cause });
  }
}

function isPublicKey(key: Record<string, unknown>): boolean {
  try {
    createPublicKey({ key, format: "jwk" });
    return true;
  } catch {
    return false;
  }
}
