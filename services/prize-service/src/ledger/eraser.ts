import { ERASED_NAME } from "@ladders/rules";
import { luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { readCurrencies } from "./currencies.js";
import {
  CHECK_FORMAT,
  currencyKeys,
  ERASURE_KEYS,
  KEYS,
  payoutsKey,
  readTogether,
  runScript,
  STAMP_FORMAT,
} from "./stored-format.js";

const PAGE_SIZE = 250;

/** Lua that defines `withoutName`, for a payout's JSON. It edits the text, since cjson would turn `[]` into `{}`. */
export const WITHOUT_NAME = `
local function withoutName(json)
  local withoutEscapes = string.gsub(json, [[\\.]], '__')
  local from, to = string.find(withoutEscapes, '"name":"[^"]*"')
  if not from then return json end
  return string.sub(json, 1, from - 1) .. [["name":${JSON.stringify(ERASED_NAME)}]] .. string.sub(json, to + 1)
end
`;

const MARK = luaScript(`${CHECK_FORMAT}
local erased, names, totals, payouts, waiting = unpack(KEYS, 2, 6)
local leaderboards = {unpack(KEYS, 7)}
local player, totalCount = ARGV[1], tonumber(ARGV[2])
if redis.call('HLEN', totals) ~= totalCount then return {'NEW_CURRENCY'} end

local firstPayout = redis.call('ZRANGE', payouts, 0, 0)[1] or 0
if redis.call('SADD', erased, player) == 0 then return {'MARKED', {0, firstPayout}} end

${STAMP_FORMAT}
redis.call('HDEL', names, player)
for _, winnings in ipairs(leaderboards) do redis.call('ZREM', winnings, player) end
for _, sequence in ipairs(redis.call('ZRANGE', payouts, 0, -1)) do redis.call('ZADD', waiting, sequence, sequence) end
return {'MARKED', {redis.call('ZCARD', payouts), firstPayout}}
`);

// The copy's last entry says how far it has come, so anybody may take the next step, and any number at once.
const COPY_PAGE = luaScript(`${CHECK_FORMAT}${WITHOUT_NAME}
local entries, copy, waiting, underWay = unpack(KEYS, 2, 5)

if redis.call('EXISTS', underWay) == 0 then
  if redis.call('EXISTS', waiting) == 0 then return {'IDLE'} end
  redis.call('RENAME', waiting, underWay)
end

local last = redis.call('XREVRANGE', copy, '+', '-', 'COUNT', 1)[1]
local page = redis.call('XRANGE', entries, last and '(' .. last[1] or '-', '+', 'COUNT', ${PAGE_SIZE})

for _, entry in ipairs(page) do
  local id, fields = entry[1], entry[2]
  if redis.call('ZSCORE', underWay, string.match(id, '%d+')) then fields[6] = withoutName(fields[6]) end
  redis.call('XADD', copy, id, unpack(fields))
end

if #page < ${PAGE_SIZE} then
  redis.call('RENAME', copy, entries)
  redis.call('DEL', underWay)
end
return {'COPIED'}
`);

const { copy, waiting, underWay } = ERASURE_KEYS;

/**
 * Removes names from the ledger. An item of a stream can't be changed, and deleting it leaves its bytes, so the stream
 * is copied a page at a time while money goes on moving. The script that copies the last page also swaps the copy in.
 * Erasures that come during one copy share the next. An adjustment's note is the operator's own text, and stays.
 */
export class Eraser {
  readonly #redis: RedisConnection;
  #step: Promise<boolean> | undefined;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Resolves once the name is gone, with how many entries had it. If it is cut short, `finish` does the rest. */
  async erase(playerId: string, isCancelled: () => boolean): Promise<number> {
    const { used, totalCount } = await readCurrencies(this.#redis);
    const leaderboards = used.map((currency) => currencyKeys(currency).winnings);
    const keys = [KEYS.erased, KEYS.names, KEYS.totals, payoutsKey(playerId), waiting, ...leaderboards];

    const [outcome, detail] = await runScript(this.#redis, MARK, keys, [playerId, totalCount]);
    if (outcome === "NEW_CURRENCY") return this.erase(playerId, isCancelled);
    const [entryCount, firstPayout] = detail as [number, Buffer | 0];

    while (await this.#hasName(String(firstPayout))) {
      if (isCancelled()) throw new RpcError("UNAVAILABLE", "the erasure goes on; retry to see it end");
      await this.#copyPage();
    }
    return entryCount;
  }

  /** Carries on with any erasure that has been begun, by whichever replica. */
  async finish(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted && (await this.#copyPage()));
  }

  async #hasName(sequence: string): Promise<boolean> {
    const scores = await readTogether(this.#redis, [
      ["zscore", waiting, sequence],
      ["zscore", underWay, sequence],
    ]);
    return scores.some((score) => score !== null);
  }

  /** Returns false if there was nothing to do. Callers share a step, so that they don't crowd out payouts. */
  #copyPage(): Promise<boolean> {
    this.#step ??= this.#runCopyScript().finally(() => {
      this.#step = undefined;
    });
    return this.#step;
  }

  async #runCopyScript(): Promise<boolean> {
    try {
      const [outcome] = await runScript(this.#redis, COPY_PAGE, [KEYS.entries, copy, waiting, underWay], []);
      return outcome === "COPIED";
    } catch (error) {
      // A copy that has filled Redis would stop every game. The next step starts it anew.
      const isFull = error instanceof RpcError && error.metadata.redis_error === "OOM";
      if (isFull) await this.#redis.run((client) => client.del(copy));
      throw error;
    }
  }
}
