import { setImmediate as nextTick } from "node:timers/promises";
import type { Redis } from "ioredis";
import type { RedisClient } from "./connect.js";
import { ExpectedReplicas } from "./expected-replicas.js";
import { isDemotion, refusalIn, TooFewReplicasError, UnfitRedisError } from "./redis-errors.js";
import { parseInfo } from "./server-report.js";
import { addressOf, keyOn, primariesOf } from "./topology.js";

const WAIT_MS = 1000;
const MARKER_KEY = "ladders:replicated";
const MARKER_LIFETIME_MS = 24 * 3_600_000;

/** The sockets to the primaries at some moment. A WAIT vouches only for the commands that were sent on its socket. */
type Sockets = readonly unknown[];

/**
 * Holds a reply back until enough replicas have everything that its command wrote or read.
 *
 * WAIT alone isn't enough. It covers only this connection's writes, and a read may have seen somebody else's. So after the
 * reply we make a small write of our own, and WAIT for that. Replication keeps its order, so this proves that the replicas
 * have all earlier writes too. One such round serves all the replies of an event-loop tick.
 */
export class Replication {
  readonly #client: RedisClient;
  readonly #minReplicas: number | undefined;
  /** By the primary's address. */
  readonly #expected = new Map<string, ExpectedReplicas>();
  #hasMetReplica = false;
  #isProven = false;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<Sockets> | undefined;

  constructor(client: RedisClient, minReplicas: number | undefined) {
    this.#client = client;
    this.#minReplicas = minReplicas;
  }

  /** We skip the rounds only if Redis has never had a replica. If it has had one, that may come back at any moment. */
  isNeeded(isReplicated: boolean): boolean {
    return this.#minReplicas === undefined ? isReplicated || this.#hasMetReplica : this.#minReplicas > 0;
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
    if (this.#minReplicas === undefined) await this.#waitForAll(primary);
    else await this.#waitForNumber(primary, this.#minReplicas);

    return primary.stream;
  }

  async #waitForNumber(primary: Redis, needed: number): Promise<void> {
    const acknowledged = await this.#writeAndWait(primary, needed);
    if (acknowledged >= needed) return;

    throw new TooFewReplicasError(acknowledged, needed, `LADDERS_REDIS_MIN_REPLICAS is ${needed}`);
  }

  async #waitForAll(primary: Redis): Promise<void> {
    const expected = this.#expected.get(addressOf(primary)) ?? new ExpectedReplicas();
    this.#expected.set(addressOf(primary), expected);

    // Redis answers in order, so the report tells who was online when the wait ended.
    const awaited = expected.next();
    const [acknowledged, info] = await Promise.all([
      awaited > 0 ? this.#writeAndWait(primary, awaited) : 0,
      primary.info("replication"),
    ]);
    this.#hasMetReplica ||= acknowledged > 0;

    const needed = expected.settle(awaited, acknowledged, parseInfo(info));
    if (acknowledged >= needed) return;

    const hasReplicaJoined = needed > awaited;
    if (hasReplicaJoined) return this.#waitForAll(primary);
    throw new TooFewReplicasError(acknowledged, needed, `${needed} should have`);
  }

  /** Returns how many replicas have the write. */
  async #writeAndWait(primary: Redis, replicas: number): Promise<number> {
    const key = keyOn(this.#client, primary, MARKER_KEY);
    const [created, renewed, waited] =
      (await primary
        .pipeline()
        .set(key, 1, "PX", MARKER_LIFETIME_MS, "NX")
        .pexpire(key, MARKER_LIFETIME_MS)
        .wait(replicas, WAIT_MS)
        .exec()) ?? [];

    // The write that counts is the PEXPIRE, which a full Redis takes too.
    if (renewed?.[1] !== 1) throw renewed?.[0] ?? created?.[0];
    if (waited?.[0]) throw explainWait(waited[0]);
    return Number(waited?.[1]);
  }
}

function explainWait(error: Error): Error {
  if (!refusalIn(error) || isDemotion(error)) return error;

  return new UnfitRedisError(
    `Redis refuses WAIT, so a failover could lose acknowledged writes (${error.message.trim()}); allow that command. LADDERS_REDIS_MIN_REPLICAS=0 accepts the risk`,
  );
}
