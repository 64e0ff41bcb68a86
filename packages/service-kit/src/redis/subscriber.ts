import type { Logger } from "../logger.js";
import { connectRedis, type RedisClient } from "./connect.js";
import type { RedisConnection } from "./redis-connection.js";
import { findPrimaries, type PubSubCommands, pubSubOf } from "./topology.js";

export interface ChannelListener {
  onMessage(message: string): void;
  /** Messages arrive from now on, and earlier ones may have been missed. */
  onSubscribed(): void;
}

/** A connection for pub/sub, with one listener for each channel. Redis may drop any message. */
export class Subscriber {
  readonly #client: RedisClient;
  readonly #commands: PubSubCommands;
  readonly #listeners = new Map<string, ChannelListener>();
  readonly #confirmed = new Set<string>();
  readonly #log: Logger;
  #wasRefused = false;

  constructor(redis: RedisConnection, log: Logger) {
    const { settings } = redis;
    this.#log = log;
    this.#commands = pubSubOf(settings);
    this.#client = connectRedis(
      settings,
      { autoResubscribe: false, enableOfflineQueue: false },
      { shardedSubscribers: true },
    );

    redis.onNewPrimary(() => findPrimaries(this.#client));

    // The connection for commands reports Redis's absence.
    this.#client.on("error", () => {});
    this.#client.on(this.#commands.event, (channel: string, message: string) => {
      this.#listeners.get(channel)?.onMessage(message);
    });
    for (const event of ["close", "-node"]) this.#client.on(event, () => this.#confirmed.clear());
    this.#client.on("ready", () => {
      for (const channel of this.#listeners.keys()) this.#sendSubscribe(channel);
    });
  }

  subscribe(channel: string, listener: ChannelListener): void {
    this.#listeners.set(channel, listener);
    this.#sendSubscribe(channel);
  }

  unsubscribe(channel: string): void {
    this.#listeners.delete(channel);
    this.#confirmed.delete(channel);
    this.#client[this.#commands.unsubscribe](channel).catch(() => {});
  }

  /** Whether Redis counts this connection among the channel's subscribers, as far as can be known here. */
  isSubscribed(channel: string): boolean {
    return this.#confirmed.has(channel);
  }

  close(): void {
    this.#client.disconnect();
  }

  #sendSubscribe(channel: string): void {
    const listener = this.#listeners.get(channel);
    const confirm = () => this.#listeners.get(channel) === listener && this.#confirmed.add(channel);

    this.#client[this.#commands.subscribe](channel)
      .then(confirm, this.#noteRefusal)
      .then(() => this.#listeners.get(channel)?.onSubscribed());
  }

  readonly #noteRefusal = ({ message }: Error) => {
    if (this.#wasRefused || !message.startsWith("NOPERM")) return;

    this.#wasRefused = true;
    this.#log.warn(
      { reason: message },
      "Redis's user may not use the channels &ladders:*, so replicas hear of each other's moves late",
    );
  };
}
