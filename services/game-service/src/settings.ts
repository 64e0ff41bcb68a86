import { MAX_TURN_TIMEOUT_MS, MIN_TURN_TIMEOUT_MS, STANDARD_TURN_TIMEOUT_MS } from "@ladders/rules";
import {
  choiceSetting,
  DIAL_SETTINGS,
  type Environment,
  integerSetting,
  ORIGIN_SETTINGS,
  PAGE_SETTINGS,
  RATE_SETTINGS,
  readSettings,
  switchSetting,
} from "@ladders/service-kit";

const HOUR_S = 3600;
const DAY_S = 24 * HOUR_S;

const limit = integerSetting(1, 1_000_000_000);
const retention = integerSetting(1, 36_500 * DAY_S);

const GAME_SETTINGS = {
  ...DIAL_SETTINGS,
  ...ORIGIN_SETTINGS,
  ...PAGE_SETTINGS,
  ...RATE_SETTINGS,
  LADDERS_SOCKET_PORT: integerSetting(0, 65_535).optional(),
  LADDERS_TURN_TIMEOUT_MS: integerSetting(MIN_TURN_TIMEOUT_MS, MAX_TURN_TIMEOUT_MS).default(
    STANDARD_TURN_TIMEOUT_MS,
  ),
  LADDERS_GUESTS: switchSetting.default(true),
  LADDERS_PAYING_GAMES: choiceSetting(["all", "operator", "none"]).default("all"),
  LADDERS_SIGN_UPS_PER_MINUTE: limit.default(120),
  LADDERS_NEW_GAMES_PER_MINUTE: limit.default(120),
  LADDERS_MAX_STREAMS_PER_CALLER: limit.default(100),
  LADDERS_MAX_PENDING_CALLS: limit.default(64),
  LADDERS_MAX_STREAMS: limit.default(20_000),
  LADDERS_MAX_BACKLOG_BYTES: integerSetting(1024, 1_000_000_000).default(256 * 1024),
  LADDERS_MAX_STORED_GAMES: limit.default(200_000),
  LADDERS_KEEP_PAID_GAMES_SECONDS: retention.default(90 * DAY_S),
  LADDERS_KEEP_PLAYED_GAMES_SECONDS: retention.default(7 * DAY_S),
  LADDERS_KEEP_UNSTARTED_GAMES_SECONDS: retention.default(HOUR_S),
};

export type GameSettings = ReturnType<typeof readGameSettings>;

export type Limits = GameSettings["limits"];

/** How long a game is stored after its last event. */
export type Retention = GameSettings["retention"];

export function readGameSettings(env: Environment) {
  const settings = readSettings(GAME_SETTINGS, env);
  const perCaller = (quota: number) => (settings.LADDERS_RATE_LIMITS ? quota : Number.POSITIVE_INFINITY);

  return {
    guests: settings.LADDERS_GUESTS,
    socketPort: settings.LADDERS_SOCKET_PORT,
    allowedOrigins: settings.LADDERS_ALLOWED_ORIGINS,
    dial: {
      board: settings.LADDERS_BOARD_ADDRESS,
      prize: settings.LADDERS_PRIZE_ADDRESS,
      ca: settings.LADDERS_TLS_CA_FILE,
    },
    payoutPolicy: {
      turnTimeoutMs: settings.LADDERS_TURN_TIMEOUT_MS,
      payingGames: settings.LADDERS_PAYING_GAMES,
    },
    limits: {
      signUpsPerMinute: perCaller(settings.LADDERS_SIGN_UPS_PER_MINUTE),
      newGamesPerMinute: perCaller(settings.LADDERS_NEW_GAMES_PER_MINUTE),
      readsPerSecond: perCaller(settings.LADDERS_READS_PER_SECOND),
      streamsPerCaller: perCaller(settings.LADDERS_MAX_STREAMS_PER_CALLER),
      pendingCalls: perCaller(settings.LADDERS_MAX_PENDING_CALLS),
      streams: settings.LADDERS_MAX_STREAMS,
      backlogBytes: settings.LADDERS_MAX_BACKLOG_BYTES,
      storedGames: settings.LADDERS_MAX_STORED_GAMES,
      pageSize: settings.LADDERS_MAX_PAGE_SIZE,
    },
    retention: {
      paidMs: settings.LADDERS_KEEP_PAID_GAMES_SECONDS * 1000,
      playedMs: settings.LADDERS_KEEP_PLAYED_GAMES_SECONDS * 1000,
      unstartedMs: settings.LADDERS_KEEP_UNSTARTED_GAMES_SECONDS * 1000,
    },
  };
}
