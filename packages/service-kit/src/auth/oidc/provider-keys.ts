import { setTimeout as sleep } from "node:timers/promises";
import { OutgoingHttp } from "../../http/outgoing-http.js";
import type { Logger } from "../../monitoring/logger.js";
import { discoverKeys, type KeySet } from "./discovery.js";

/** How often we fetch the keys even if no token needs that, to notice keys that were withdrawn. */
const REFRESH_MS = 60_000;
/** The least time from one fetch to the next, however many tokens ask for one. */
const COOLDOWN_MS = 2000;
const FETCH_TIMEOUT_MS = 10_000;

/**
 * An OpenID provider's public keys. jose's own remote set won't do: it refuses a new key during its cooldown, has no
 * cooldown after a failure, and stops using its keys when they are old and the provider is away.
 */
export class ProviderKeys {
  readonly #issuer: string;
  readonly #log: Logger;
  readonly #http = new OutgoingHttp();
  readonly #refreshTimer: NodeJS.Timeout;
  #keys: KeySet | undefined;
  #lastFetch: Promise<unknown> = Promise.resolve();
  #cooldown: Promise<unknown> = Promise.resolve();
  #nextFetch: Promise<KeySet | undefined> | undefined;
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
   * Yields the keys to try a token with, from oldest to newest. First come the keys that we have, then those of a fetch
   * that is under way, and last those of a fetch that began after the token arrived. It yields undefined if a fetch failed.
   */
  async *versions(): AsyncGenerator<KeySet | undefined> {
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
    this.#http.close();
  }

  /** Everybody who asks before the next fetch begins shares that fetch. */
  #refresh(): Promise<KeySet | undefined> {
    this.#nextFetch ??= Promise.all([this.#lastFetch, this.#cooldown]).then(() => {
      const fetching = this.#fetch();
      this.#nextFetch = undefined;
      this.#lastFetch = fetching;
      this.#cooldown = sleep(COOLDOWN_MS, undefined, { ref: false });
      return fetching;
    });
    return this.#nextFetch;
  }

  async #fetch(): Promise<KeySet | undefined> {
    if (this.#closed) return undefined;

    const request = new AbortController();
    const timeout = setTimeout(() => request.abort(new Error("no answer in time")), FETCH_TIMEOUT_MS);
    this.#request = request;

    try {
      this.#keys = await discoverKeys(this.#http, this.#issuer, request.signal);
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
