import { setImmediate as nextTick } from "node:timers/promises";
import type { Redis } from "ioredis";
import type { RedisClient } from "./connect.js";
import { TooFewReplicasError } from "./redis-errors.js";
import { keyOn, primariesOf } from "./topology.js";

const WAIT_MS = 1000;
const MARKER_KEY = "ladders:replicated";
const MARKER_LIFETIME_MS = 24 * 3_600_000;

/** The sockets to the primaries at some moment. Replication is proved only for commands that used the same ones. */
type Sockets = readonly unknown[];

/**
 * Holds a reply back until enough replicas have all that its command wrote or read. WAIT covers only a connection's
 * own writes, and a read may have seen another's. So the proof is a write of our own after the reply, and a WAIT for
 * that: replication keeps its order. One such round serves all the replies of an event-loop tick.
 */
export class Replication {
  readonly #client: RedisClient;
  readonly #minReplicas: number;
  #isProven = false;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<Sockets> | undefined;

  constructor(client: RedisClient, minReplicas: number) {
    this.#client = client;
    this.#minReplicas = minReplicas;
  }

  async run<Result>(commands: (client: RedisClient) => Promise<Result>): Promise<Result> {
    // While replicas are missing nothing is written, not even a heartbeat, so that the time counts as an outage.
    if (!this.#isProven) await this.#nextRound();

    const used = primariesOf(this.#client).map(({ stream }) => stream);
    const result = await commands(this.#client);
    const proven = await this.#nextRound();

    const areSame = used.length === proven.length && used.every((socket) => proven.includes(socket));
    if (!areSame) throw new Error("a primary was replaced before its replicas had answered");
    return result;
  }

  /** A round that starts after this call. */
  #nextRound(): Promise<Sockets> {
    this.#queued ??= this.#running.then(nextTick).then(() => {
      const round = this.#prove();
      this.#queued = undefined;
      this.#running = round.catch(() => {});
      return round;
    });
    return this.#queued;
  }

  async #prove(): Promise<Sockets> {
    try {
      const sockets = await Promise.all(primariesOf(this.#client).map((primary) => this.#proveOn(primary)));
      if (sockets.length === 0) throw new Error("no primary of the cluster is known");

      this.#isProven = true;
      return sockets;
    } catch (error) {
      this.#isProven = false;
      throw error;
    }
  }

  /** Returns the socket that carried the proof. */
  async #proveOn(primary: Redis): Promise<unknown> {
    const key = keyOn(this.#client, primary, MARKER_KEY);
    const [created, renewed, waited] =
      (await primary
        .pipeline()
        .set(key, 1, "PX", MARKER_LIFETIME_MS, "NX")
        .pexpire(key, MARKER_LIFETIME_MS)
        .wait(this.#minReplicas, WAIT_MS)
        .exec()) ?? [];

    // The write that counts is the PEXPIRE, which a full Redis takes too.
    if (renewed?.[1] !== 1) throw renewed?.[0] ?? created?.[0];
    if (waited?.[0]) throw waited[0];

    const replicas = Number(waited?.[1]);
    if (replicas < this.#minReplicas) throw new TooFewReplicasError(replicas, this.#minReplicas);
    return primary.stream;
  }
}
