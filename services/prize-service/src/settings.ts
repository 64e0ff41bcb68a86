import { type PrizeTable, STANDARD_PRIZE_TABLE } from "@ladders/rules";
import {
  DIAL_SETTINGS,
  type Environment,
  integerSetting,
  PAGE_SETTINGS,
  parsedSetting,
  parseRequest,
  RATE_SETTINGS,
  readSettings,
} from "@ladders/service-kit";
import { PRIZE_TABLE } from "./grpc/requests.js";
import { endpointOf, WEBHOOK_SETTINGS } from "./webhook/settings.js";

const TABLE_PROBLEM = 'must be JSON like {"winner_cents": 1000, "bumper_cents": [100000, 75000]}';

const PRIZE_SETTINGS = {
  ...DIAL_SETTINGS,
  ...PAGE_SETTINGS,
  ...RATE_SETTINGS,
  ...WEBHOOK_SETTINGS,
  LADDERS_PRIZE_TABLE: parsedSetting(parsePrizeTable).default(STANDARD_PRIZE_TABLE),
  LADDERS_PRIZE_BUDGET_CENTS: integerSetting(0, Number.MAX_SAFE_INTEGER).optional(),
};

export type PrizeSettings = ReturnType<typeof readPrizeSettings>;

export function readPrizeSettings(env: Environment) {
  const settings = readSettings(PRIZE_SETTINGS, env);
  return {
    maxPageSize: settings.LADDERS_MAX_PAGE_SIZE,
    readsPerSecond: settings.LADDERS_RATE_LIMITS
      ? settings.LADDERS_READS_PER_SECOND
      : Number.POSITIVE_INFINITY,
    dial: { game: settings.LADDERS_GAME_ADDRESS, ca: settings.LADDERS_TLS_CA_FILE },
    prizeTable: settings.LADDERS_PRIZE_TABLE,
    budgetCents: settings.LADDERS_PRIZE_BUDGET_CENTS,
    webhook: endpointOf(settings.LADDERS_WEBHOOK_URL, settings.LADDERS_WEBHOOK_SECRET),
  };
}

/** Reads a prize table in proto JSON. The generated reader would skip a misspelt field, which would make that prize 0. */
function parsePrizeTable(text: string): PrizeTable {
  const {
    winner_cents = 0,
    bumper_cents = [],
    winnerCents = winner_cents,
    bumperCents = bumper_cents,
    ...unknown
  } = parseObject(text);

  const [stray] = Object.keys(unknown);
  if (stray !== undefined) throw new Error(`has no field ${JSON.stringify(stray)}; it ${TABLE_PROBLEM}`);
  return parseRequest(PRIZE_TABLE, { winnerCents, bumperCents });
}

function parseObject(text: string): Record<string, unknown> {
  try {
    // Proto JSON writes an int64 as a string.
    const value = JSON.parse(text, (_, item) =>
      typeof item === "string" && /^\d+$/.test(item) ? +item : item,
    );
    if (value?.constructor === Object) return value;
  } catch {
    // Reported below, like JSON of another shape.
  }
  throw new Error(TABLE_PROBLEM);
}
