/** One way to run Redis on a data folder. */
export interface RedisPlan {
  readonly command: readonly string[];
  /** What goes in LADDERS_REDIS_URL. */
  readonly url: string;
  /** Whether Redis has loaded its data and takes commands. */
  isReady(): Promise<boolean>;
  /** Removes what the plan made outside the data folder. */
  cleanUp(): void;
}

export const DURABLE_ARGUMENTS = [
  ["--appendonly", "yes"],
  ["--appendfsync", "always"],
  ["--maxmemory-policy", "noeviction"],
  ["--save", ""],
  // Plain commands rather than a snapshot, which an older Redis or a Valkey found on a later day couldn't load.
  ["--aof-use-rdb-preamble", "no"],
].flat();
