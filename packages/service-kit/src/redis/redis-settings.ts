import type { RedisOptions } from "ioredis";
import {
  type Environment,
  fileSetting,
  parsedSetting,
  readSettings,
  SettingsError,
  switchSetting,
} from "../settings.js";

export type RedisNode = Pick<RedisOptions, "host" | "port" | "path" | "username" | "password" | "db" | "tls">;

export interface RedisSettings {
  readonly cluster: boolean;
  /** The server, or the nodes from which to discover a cluster. */
  readonly nodes: readonly RedisNode[];
}

const URL_PROBLEM = "must be redis://[user:password@]host[:port][/db], rediss://... for TLS, or unix:///path";

const REDIS_SETTINGS = {
  LADDERS_REDIS_URL: parsedSetting((text) => text.split(/,\s*(?=rediss?:\/\/)/).map(parseRedisUrl)),
  LADDERS_REDIS_CLUSTER: switchSetting.default(false),
  LADDERS_REDIS_CA_FILE: fileSetting.optional(),
};

export function readRedisSettings(env: Environment): RedisSettings {
  const {
    LADDERS_REDIS_URL: nodes,
    LADDERS_REDIS_CLUSTER: cluster,
    LADDERS_REDIS_CA_FILE: ca,
  } = readSettings(REDIS_SETTINGS, env);
  if (nodes.length > 1 && !cluster) {
    throw new SettingsError(
      "LADDERS_REDIS_URL lists several nodes; set LADDERS_REDIS_CLUSTER=on, or list one",
    );
  }
  return { cluster, nodes: nodes.map((node) => (node.tls ? { ...node, tls: { ca } } : node)) };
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
