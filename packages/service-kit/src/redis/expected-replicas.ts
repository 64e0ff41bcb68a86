import { countReplicas, type ServerReport } from "./server-report.js";

/** Longer than a Sentinel takes to name the replica that it has promoted. */
const DROP_OUT_MS = 2000;

/**
 * Works out how many of a primary's replicas must have a write, if no setting says. That is normally all that are online.
 *
 * A replica that hangs up may have died, or it may have been promoted. If it was promoted, anything that we write to the
 * old primary is lost. So we go on expecting it for a while. Calls fail meanwhile, and the service looks for a new primary.
 */
export class ExpectedReplicas {
  #online = 0;
  #confirmed = 0;
  #missingSince: number | undefined;
  #replicationId: string | undefined;
  #excusesLoading = false;

  /** How many to wait for next. */
  next(): number {
    if (performance.now() - (this.#missingSince ?? Number.POSITIVE_INFINITY) > DROP_OUT_MS) {
      this.#confirmed = this.#online;
      this.#missingSince = undefined;
    }
    return Math.max(this.#online, this.#confirmed);
  }

  /** Takes in the outcome of a wait and the primary's report after it. Returns how many replicas should have had the write. */
  settle(awaited: number, acknowledged: number, report: ServerReport): number {
    const wasPromoted = this.#replicationId !== undefined && report.master_replid2 === this.#replicationId;
    if (wasPromoted) this.#confirmed = 0;
    this.#replicationId = report.master_replid;

    // Redis calls a new replica online while it is still loading its copy, which can take minutes. We wait for it once, and
    // if that fails we leave it out until it has loaded.
    const { online, loading } = countReplicas(report);
    this.#excusesLoading = loading > 0 && (this.#excusesLoading || acknowledged < awaited);
    this.#online = this.#excusesLoading ? online - loading : online;

    if (this.#online < this.#confirmed) this.#missingSince ??= performance.now();
    else this.#missingSince = undefined;

    const needed = Math.max(this.#online, this.#confirmed);
    if (acknowledged >= needed) this.#confirmed = needed;
    return needed;
  }
}
