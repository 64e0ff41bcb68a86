import { closest, distance } from "fastest-levenshtein";

/** What any service, the command or Compose reads. A test holds this list to their code. */
export const SETTING_NAMES = [
  "LADDERS_ADMIN_SIGN_IN_URL",
  "LADDERS_ALLOWED_ORIGINS",
  "LADDERS_ANONYMOUS_READS",
  "LADDERS_BOARD_ADDRESS",
  "LADDERS_BOARD_PORT",
  "LADDERS_DATA_DIR",
  "LADDERS_ENV_FILE",
  "LADDERS_FRAME_ANCESTORS",
  "LADDERS_GAME_2_PORT",
  "LADDERS_GAME_3_PORT",
  "LADDERS_GAME_ADDRESS",
  "LADDERS_GAME_PORT",
  "LADDERS_GRAFANA_PORT",
  "LADDERS_GUESTS",
  "LADDERS_KEEP_PAID_GAMES_SECONDS",
  "LADDERS_KEEP_PLAYED_GAMES_SECONDS",
  "LADDERS_KEEP_UNSTARTED_GAMES_SECONDS",
  "LADDERS_LOG_LEVEL",
  "LADDERS_MAX_BACKLOG_BYTES",
  "LADDERS_MAX_MESSAGE_BYTES",
  "LADDERS_MAX_PAGE_SIZE",
  "LADDERS_MAX_PENDING_CALLS",
  "LADDERS_MAX_QUEUED_ANALYSES",
  "LADDERS_MAX_STORED_GAMES",
  "LADDERS_MAX_STREAMS",
  "LADDERS_MAX_STREAMS_PER_CALLER",
  "LADDERS_METRICS_PORT",
  "LADDERS_NEW_GAMES_PER_MINUTE",
  "LADDERS_OIDC_AUDIENCE",
  "LADDERS_OIDC_ID_CLAIM",
  "LADDERS_OIDC_ISSUER",
  "LADDERS_OIDC_NAME_CLAIM",
  "LADDERS_PAYING_GAMES",
  "LADDERS_PREVIOUS_TOKEN_SECRET",
  "LADDERS_PRIZE_ADDRESS",
  "LADDERS_PRIZE_BUDGET_CENTS",
  "LADDERS_PRIZE_PORT",
  "LADDERS_PRIZE_TABLE",
  "LADDERS_PROMETHEUS_PORT",
  "LADDERS_RATE_LIMITS",
  "LADDERS_READS_PER_SECOND",
  "LADDERS_REDIS_CA_FILE",
  "LADDERS_REDIS_CLUSTER",
  "LADDERS_REDIS_MAY_LOSE_DATA",
  "LADDERS_REDIS_MIN_REPLICAS",
  "LADDERS_REDIS_SENTINELS",
  "LADDERS_REDIS_SENTINEL_NAME",
  "LADDERS_REDIS_SENTINEL_PASSWORD",
  "LADDERS_REDIS_SENTINEL_USERNAME",
  "LADDERS_REDIS_URL",
  "LADDERS_SIGN_IN_URL",
  "LADDERS_SIGN_UPS_PER_MINUTE",
  "LADDERS_SOCKET_PORT",
  "LADDERS_SUBNET_PREFIX",
  "LADDERS_TLS_CA_FILE",
  "LADDERS_TLS_CERT_FILE",
  "LADDERS_TLS_KEY_FILE",
  "LADDERS_TOKEN",
  "LADDERS_TOKEN_AUDIENCE",
  "LADDERS_TOKEN_SECRET",
  "LADDERS_TRUSTED_PROXIES",
  "LADDERS_TURN_TIMEOUT_MS",
  "LADDERS_WEBHOOK_SECRET",
  "LADDERS_WEBHOOK_URL",
  "LADDERS_WEB_PORT",
];

const PREFIX = "LADDERS_";
/** A name without our prefix is somebody else's, unless it is this close to one of ours. */
const MAX_TYPOS = 2;

/** The tests' settings, and what Kubernetes sets for each of its services whose name starts with "ladders". */
const OF_OTHERS = /^LADDERS_TEST_|_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP)/;

/** A warning for each variable that looks like a setting and isn't one. Values may be secret, and are never shown. */
export function misspeltSettings(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env).flatMap(([name, value]) => {
    if (!value || SETTING_NAMES.includes(name)) return [];
    if (OF_OTHERS.test(name) || (name.endsWith("_PORT") && value.startsWith("tcp://"))) return [];

    const capitals = name.toUpperCase();
    const nearest = closest(capitals, SETTING_NAMES);
    if (!capitals.startsWith(PREFIX) && distance(capitals, nearest) > MAX_TYPOS) return [];

    // In a line like `NAME: c2VjcmV0==`, most of the value has become part of the name.
    const shown = JSON.stringify(name.replace(/(?<=\w[\s:]).+/s, "..."));
    return [`${shown} isn't a setting, and is ignored; the nearest is ${nearest}`];
  });
}
