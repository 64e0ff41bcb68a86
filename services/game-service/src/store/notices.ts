import { connectRedis, type RedisClient, type RedisSettings } from "@ladders/service-kit";
import { keys } from "./keys.js";

export interface NoticeListener {
  /** Some replica has committed the game's events up to this sequence. */
  onCommit(sequence: number): void;
  /** Notices arrive from now on, and earlier ones may have been missed. */
  onListening(): void;
}

/** Hears of other replicas' commits. Pub/sub drops messages, so a notice only says when to read the log. */
export class Notices {
  readonly #subscriber: RedisClient;
  readonly #listeners = new Map<string, NoticeListener>();

  constructor(settings: RedisSettings) {
    this.#subscriber = connectRedis(
      settings,
      { autoResubscribe: false, enableOfflineQueue: false },
      { shardedSubscribers: true },
    );

    // The command connection reports Redis's absence.
    this.#subscriber.on("error", () => {});
    this.#subscriber.on(settings.cluster ? "smessage" : "message", (channel: string, sequence: string) => {
      this.#listeners.get(channel)?.onCommit(Number(sequence));
    });
    this.#subscriber.on("ready", () => {
      for (const channel of this.#listeners.keys()) this.#subscribe(channel);
    });
  }

  listen(gameId: string, listener: NoticeListener): void {
    this.#listeners.set(keys.log(gameId), listener);
    this.#subscribe(keys.log(gameId));
  }

  forget(gameId: string): void {
    const channel = keys.log(gameId);
    this.#listeners.delete(channel);
    this.#subscriber[this.#subscriber.isCluster ? "sunsubscribe" : "unsubscribe"](channel).catch(() => {});
  }

  close(): void {
    this.#subscriber.disconnect();
  }

  #subscribe(channel: string): void {
    const listening = () => this.#listeners.get(channel)?.onListening();
    this.#subscriber[this.#subscriber.isCluster ? "ssubscribe" : "subscribe"](channel).then(
      listening,
      listening,
    );
  }
}
