import { setImmediate as nextTick } from "node:timers/promises";
import type { RedisConnection } from "./redis-connection.js";

/** A place in a sorted set. */
interface Membership {
  readonly key: string;
  readonly member: string;
  readonly score: number;
}

/** Adds and removes members of sorted sets. The writes of one event-loop tick become one command for each key. */
export class SortedSets {
  readonly #redis: RedisConnection;
  #additions = new Map<string, (string | number)[]>();
  #removals = new Map<string, (string | number)[]>();
  #flush: Promise<void> | undefined;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  add(memberships: readonly Membership[]): Promise<void> {
    for (const { key, score, member } of memberships) push(this.#additions, key, score, member);
    return this.#flushSoon();
  }

  remove(memberships: readonly Omit<Membership, "score">[]): Promise<void> {
    for (const { key, member } of memberships) push(this.#removals, key, member);
    return this.#flushSoon();
  }

  /** Removes entries without waiting, for those that do no harm if they stay. If this fails, their readers remove them later. */
  removeLater(memberships: readonly Omit<Membership, "score">[]): void {
    if (memberships.length > 0) this.remove(memberships).catch(() => {});
  }

  #flushSoon(): Promise<void> {
    this.#flush ??= nextTick().then(async () => {
      const [additions, removals] = [[...this.#additions], [...this.#removals]];
      this.#additions = new Map();
      this.#removals = new Map();
      this.#flush = undefined;

      await this.#redis.run((client) =>
        Promise.all([
          ...removals.map(([key, members]) => client.call("zrem", [key, ...members])),
          ...additions.map(([key, scoresAndMembers]) => client.call("zadd", [key, ...scoresAndMembers])),
        ]),
      );
    });
    return this.#flush;
  }
}

function push<Value>(lists: Map<string, Value[]>, key: string, ...values: Value[]): void {
  const list = lists.get(key);
  if (list) list.push(...values);
  else lists.set(key, values);
}
