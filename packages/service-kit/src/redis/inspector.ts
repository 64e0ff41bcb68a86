import type { Redis } from "ioredis";
import type { Logger } from "../monitoring/logger.js";
import { withSpan } from "../tracing/spans.js";
import type { RedisClient } from "./connect.js";
import { UnfitRedisError } from "./redis-errors.js";
import type { RedisSettings } from "./redis-settings.js";
import { faultOf, warningsOf } from "./requirements.js";
import { readConfig, readInfo, refusesMixedSlots, type ServerReport } from "./server-report.js";
import { primariesOf } from "./topology.js";

const INSPECTION_INTERVAL_MS = 1000;

export interface Findings {
  /** Why no command may be sent. */
  readonly fault: UnfitRedisError | undefined;
  /** Whether a primary has a replica, or may have one at any moment. */
  readonly isReplicated: boolean;
  /** Whether all the keys of a command must share a slot. */
  readonly isSharded: boolean;
}

/** Keeps track of what the primaries are like, since their settings and their replicas can change at any time. */
export class Inspector {
  readonly #client: RedisClient;
  readonly #settings: RedisSettings;
  readonly #log: Logger;
  #findings: Findings | undefined;
  #inspection: Promise<Findings> | undefined;
  #inspectedAt = 0;
  #mayReadConfig = true;
  #warnings: readonly string[] = [];

  constructor(client: RedisClient, settings: RedisSettings, log: Logger) {
    this.#client = client;
    this.#settings = settings;
    this.#log = log;

    // The next connection may lead to another server.
    client.on("close", () => {
      this.#findings = undefined;
      this.#mayReadConfig = true;
    });
  }

  /**
   * The last findings, or undefined before the first inspection. If they are old, this starts a new inspection in the
   * background.
   */
  latest(): Findings | undefined {
    const isOld = performance.now() - this.#inspectedAt > INSPECTION_INTERVAL_MS;
    if (this.#findings && isOld) this.inspect().catch(() => {});
    return this.#findings;
  }

  /** Callers who come together share one inspection. */
  inspect(): Promise<Findings> {
    this.#inspectedAt = performance.now();
    this.#inspection ??= this.#inspectAll().finally(() => {
      this.#inspection = undefined;
    });
    return this.#inspection;
  }

  async #inspectAll(): Promise<Findings> {
    const primaries = primariesOf(this.#client);
    const [isSharded, reports] = await Promise.all([
      this.#findings?.isSharded ?? (this.#settings.cluster || refusesMixedSlots(this.#client as Redis)),
      Promise.all(primaries.map((primary) => this.#reportOf(primary))),
    ]);
    if (reports.length === 0) throw new Error("no primary of the cluster is known");

    const fault = reports.map((report) => faultOf(report, this.#settings)).find(Boolean);
    if (!fault) this.#warn(reports.flatMap((report) => warningsOf(report, this.#settings)));

    this.#findings = {
      fault: fault === undefined ? undefined : new UnfitRedisError(fault),
      isReplicated: reports.some(isReplicated),
      isSharded,
    };
    return this.#findings;
  }

  async #reportOf(primary: Redis): Promise<ServerReport> {
    const [info, config] = await Promise.all([
      readInfo(primary),
      this.#mayReadConfig ? readConfig(primary) : undefined,
    ]);

    // Don't ask again, because each refusal adds a line to Redis's ACL log.
    if (!config) this.#mayReadConfig = false;
    return { ...info, ...config };
  }

  /** Logs only what is new. */
  #warn(warnings: readonly string[]): void {
    for (const warning of new Set(warnings)) {
      // An inspection isn't part of the call that happened to start it.
      if (!this.#warnings.includes(warning)) withSpan(undefined, () => this.#log.warn(warning));
    }
    this.#warnings = warnings;
  }
}

/**
 * A replica counts even while it is being sent its copy. A primary that was just promoted counts too, since its replicas
 * are about to return.
 */
function isReplicated(report: ServerReport): boolean {
  return Number(report.connected_slaves) > 0 || Number(report.second_repl_offset) > 0;
}
