import type { Logger } from "../monitoring/logger.js";
import { paced } from "../timers/paced.js";
import { connectRedis, type RedisClient } from "./connect.js";
import type { RedisConnection } from "./redis-connection.js";
import { findPrimaries, type PubSubCommands, pubSubOf } from "./topology.js";

/** Under load, subscriptions wait this long for others to share their command. */
const CHANGE_GAP_MS = 25;
const MAX_CHANNELS = 500;

export interface ChannelListener {
  onMessage(message: string): void;
  /** Messages arrive from now on, and earlier ones may have been missed. */
  onSubscribed(): void;
}

/** A connection for pub/sub, with one listener for each channel. Redis may drop any message. */
export class Subscriber {
  readonly #redis: RedisConnection;
  readonly #client: RedisClient;
  readonly #commands: PubSubCommands;
  readonly #listeners = new Map<string, ChannelListener>();
  readonly #confirmed = new Set<string>();
  readonly #changed = new Set<string>();
  readonly #schedule = paced(() => CHANGE_GAP_MS);
  readonly #log: Logger;
  #wasRefused = false;

  constructor(redis: RedisConnection, log: Logger) {
    const { settings } = redis;
    this.#redis = redis;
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
      for (const channel of this.#listeners.keys()) this.#change(channel);
    });
  }

  subscribe(channel: string, listener: ChannelListener): void {
    this.#listeners.set(channel, listener);
    this.#change(channel);
  }

  unsubscribe(channel: string): void {
    this.#listeners.delete(channel);
    this.#confirmed.delete(channel);
    this.#change(channel);
  }

  /** Whether Redis counts this connection among the channel's subscribers, as far as can be known here. */
  isSubscribed(channel: string): boolean {
    return this.#confirmed.has(channel);
  }

  close(): void {
    this.#client.disconnect();
  }

  #change(channel: string): void {
    if (this.#changed.size === 0) this.#schedule(() => this.#sendChanges());
    this.#changed.add(channel);
  }

  #sendChanges(): void {
    const channels = [...this.#changed];
    this.#changed.clear();

    const unwanted = channels.filter((channel) => !this.#listeners.has(channel));
    for (const group of this.#groupsOf(unwanted))
      this.#client[this.#commands.unsubscribe](...group).catch(() => {});

    const wanted = channels.filter((channel) => this.#listeners.has(channel));
    for (const group of this.#groupsOf(wanted)) void this.#sendSubscribe(group);
  }

  /** Splits channels into the groups that one command can name. If Redis is sharded, each is a group of its own. */
  #groupsOf(channels: readonly string[]): string[][] {
    const size = this.#redis.isSharded ? 1 : MAX_CHANNELS;
    return Array.from({ length: Math.ceil(channels.length / size) }, (_, at) =>
      channels.slice(at * size, (at + 1) * size),
    );
  }

  async #sendSubscribe(channels: readonly string[]): Promise<void> {
    const listeners = channels.map((channel) => this.#listeners.get(channel));
    const isConfirmed = await this.#client[this.#commands.subscribe](...channels).then(
      () => true,
      this.#noteRefusal,
    );

    for (const [index, channel] of channels.entries()) {
      const listener = this.#listeners.get(channel);
      if (isConfirmed && listener === listeners[index]) this.#confirmed.add(channel);
      listener?.onSubscribed();
    }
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
