import type { ConnectionOptions } from "node:tls";
import type { RedisOptions } from "ioredis";
import { z } from "zod";
import {
  type Environment,
  fileSetting,
  integerSetting,
  parsedSetting,
  readSettings,
  SettingsError,
  switchSetting,
} from "../settings/settings.js";

export type RedisNode = Pick<RedisOptions, "host" | "port" | "path" | "username" | "password" | "db"> & {
  readonly tls?: ConnectionOptions | undefined;
};

export interface RedisSettings {
  readonly cluster: boolean;
  /** The server, or the nodes from which to discover a cluster. */
  readonly nodes: readonly RedisNode[];
  /** With Sentinels, `nodes` has one item, which gives only the credentials, the database and whether to use TLS. */
  readonly sentinel?:
    | Pick<RedisOptions, "sentinels" | "name" | "sentinelUsername" | "sentinelPassword">
    | undefined;
  /** How many replicas must have what a command wrote or read, before its reply is used. Default: all that are online. */
  readonly minReplicas: number | undefined;
  /** Whether to serve on a Redis that is known to be able to lose data. */
  readonly mayLoseData: boolean;
}

const URL_PROBLEM = "must be redis://[user:password@]host[:port][/db], rediss://... for TLS, or unix:///path";

const REDIS_SETTINGS = {
  LADDERS_REDIS_URL: parsedSetting((text) => text.split(/,\s*(?=rediss?:\/\/)/).map(parseRedisUrl)),
  LADDERS_REDIS_CLUSTER: switchSetting.default(false),
  LADDERS_REDIS_CA_FILE: fileSetting.optional(),
  LADDERS_REDIS_SENTINELS: parsedSetting((text) => text.split(",").map(parseSentinel)).optional(),
  LADDERS_REDIS_SENTINEL_NAME: z.string().default("mymaster"),
  LADDERS_REDIS_SENTINEL_USERNAME: z.string().optional(),
  LADDERS_REDIS_SENTINEL_PASSWORD: z.string().optional(),
  LADDERS_REDIS_MIN_REPLICAS: integerSetting(0, 100).optional(),
  LADDERS_REDIS_MAY_LOSE_DATA: switchSetting.default(false),
};

export function readRedisSettings(env: Environment): RedisSettings {
  const defaultUrl = env.LADDERS_REDIS_SENTINELS && "redis://sentinel";
  const {
    LADDERS_REDIS_URL: nodes,
    LADDERS_REDIS_CLUSTER: cluster,
    LADDERS_REDIS_CA_FILE: ca,
    LADDERS_REDIS_SENTINELS: sentinels,
    LADDERS_REDIS_SENTINEL_NAME: name,
    LADDERS_REDIS_SENTINEL_USERNAME: sentinelUsername,
    LADDERS_REDIS_SENTINEL_PASSWORD: sentinelPassword,
    LADDERS_REDIS_MIN_REPLICAS: minReplicas,
    LADDERS_REDIS_MAY_LOSE_DATA: mayLoseData,
  } = readSettings(REDIS_SETTINGS, { ...env, LADDERS_REDIS_URL: env.LADDERS_REDIS_URL || defaultUrl });

  if (nodes.length > 1 && !cluster) {
    throw new SettingsError(
      "LADDERS_REDIS_URL lists several nodes; set LADDERS_REDIS_CLUSTER=on, or list one",
    );
  }
  if (cluster && sentinels) {
    throw new SettingsError(
      "LADDERS_REDIS_SENTINELS is not for a cluster, which fails over by itself; leave it out",
    );
  }
  if (sentinelUsername && !sentinelPassword) {
    throw new SettingsError("LADDERS_REDIS_SENTINEL_USERNAME needs LADDERS_REDIS_SENTINEL_PASSWORD");
  }
  if (cluster && nodes.some(({ db }) => db)) {
    throw new SettingsError(
      "LADDERS_REDIS_URL names a database, but Ladders uses only database 0 of a cluster; leave it out",
    );
  }

  return {
    cluster,
    nodes: nodes.map((node) => (node.tls ? { ...node, tls: { ca } } : node)),
    sentinel: sentinels && { sentinels, name, sentinelUsername, sentinelPassword },
    minReplicas,
    mayLoseData,
  };
}

function parseSentinel(text: string): { host: string; port: number } {
  const [, host, port = 26_379] = /^\[?([^\s/@[\]]+?)\]?(?::(\d{1,5}))?$/.exec(text.trim()) ?? [];
  if (!host || Number(port) < 1 || Number(port) > 65_535)
    throw new Error("must be host:port, separated by commas");
  return { host, port: Number(port) };
}

function parseRedisUrl(text: string): RedisNode {
  if (text.startsWith("unix:///")) return { path: decodeURIComponent(text.slice("unix://".length)) };

  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname))
    throw new Error(URL_PROBLEM);

  return {
    host: url.hostname.replace(/[[\]]/g, ""),
    port: Number(url.port || 6379),
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    db: Number(url.pathname.slice(1)),
    tls: url.protocol === "rediss:" ? {} : undefined,
  };
}
