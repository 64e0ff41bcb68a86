import { PLAY_CURRENCY } from "@ladders/contracts";
import type { RedisConnection } from "@ladders/service-kit";
import { KEYS, readTogether } from "./stored-format.js";

interface Currencies {
  /** The currency of the first campaign, or PLAY if there is none. */
  readonly defaultCurrency: string;
  /** The currencies that have an entry, in alphabetical order. */
  readonly used: readonly string[];
  /**
   * The number of fields in the totals hash. A new currency adds one, so a script can use this to check that `used` is
   * current.
   */
  readonly totalCount: number;
}

export async function readCurrencies(redis: RedisConnection): Promise<Currencies> {
  const [firstCurrency, totalNames] = await readTogether<[string | null, string[]]>(redis, [
    ["get", KEYS.firstCurrency],
    ["hkeys", KEYS.totals],
  ]);

  const used = new Set(totalNames.flatMap((name) => name.split(" ").slice(0, -1)));
  return {
    defaultCurrency: firstCurrency ?? PLAY_CURRENCY,
    used: [...used].sort(),
    totalCount: totalNames.length,
  };
}
