import { PLAY_CURRENCY } from "@ladders/contracts";
import { invalidField, luaScript, type RedisConnection, type TraceHeaders } from "@ladders/service-kit";
import { findTrace } from "../ledger/entry-traces.js";
import {
  CHECK_FORMAT,
  type Entry,
  KEYS,
  parseEntry,
  READ_TIME,
  readEntries,
  readTogether,
  runScript,
  type StoredEntry,
  TRANSFER_OPERATOR_ID,
  timeOf,
  WEBHOOK_KEYS,
} from "../ledger/stored-format.js";

export const BATCH_ENTRIES = 500;

/** First attempts have a queue of their own, so that no number of failing entries holds up a new one. */
export const STAGES = ["first", "retry"] as const;
export type Stage = (typeof STAGES)[number];

const { cursor, undelivered, due, attempts } = WEBHOOK_KEYS;
const SCRIPT_KEYS = [KEYS.totals, cursor, undelivered, due.first, due.retry, attempts];

const PREAMBLE = `${CHECK_FORMAT}${READ_TIME}
local totals, cursor, undelivered, dueFirst, dueRetry, attempts = unpack(KEYS, 2, 7)
`;

const COLLECT = luaScript(`${PREAMBLE}
local count = redis.call('HGET', totals, 'entries') or 0
redis.call('SETNX', cursor, count)

local collected, sequences = redis.call('GET', cursor), {}
for sequence = collected + 1, math.min(count, collected + ${BATCH_ENTRIES}) do
  redis.call('ZADD', undelivered, sequence, sequence)
  redis.call('ZADD', dueFirst, now, sequence)
  redis.call('SET', cursor, sequence)
  table.insert(sequences, sequence)
end
return {'COLLECTED', sequences}
`);

const RECORD = luaScript(`${PREAMBLE}
local sequence, stage, dueAt, history, nextAt = unpack(ARGV)
local due = stage == 'first' and dueFirst or dueRetry
if tonumber(redis.call('ZSCORE', due, sequence)) ~= tonumber(dueAt) then return {'OVERTAKEN'} end

redis.call('ZREM', due, sequence)
if history == '' then
  redis.call('ZREM', undelivered, sequence)
  redis.call('HDEL', attempts, sequence)
else
  redis.call('HSET', attempts, sequence, history)
  if nextAt ~= '' then redis.call('ZADD', dueRetry, nextAt, sequence) end
end
return {'RECORDED'}
`);

// An entry past the cursor is about to be sent anyway.
const RESEND = luaScript(`${PREAMBLE}
local collected = tonumber(redis.call('GET', cursor) or math.huge)

for _, sequence in ipairs(ARGV) do
  if tonumber(sequence) <= collected then
    redis.call('ZADD', undelivered, sequence, sequence)
    redis.call('ZREM', dueFirst, sequence)
    redis.call('ZADD', dueRetry, now, sequence)

    local stored = redis.call('HGET', attempts, sequence)
    if stored then
      local history = cjson.decode(stored)
      history.failingSince = nil
      redis.call('HSET', attempts, sequence, cjson.encode(history))
    end
  end
end
return {'RESENT'}
`);

/** An entry's failed attempts. It is stored as JSON. */
interface History {
  readonly count: number;
  readonly lastError: string;
  /** When the first of them failed, or the first since the entry was resent. */
  readonly failingSince?: number;
}

/** An entry that the receiver hasn't accepted. */
export interface Delivery {
  readonly entry: Entry;
  readonly history: History;
  /** Undefined once the retries have been given up. */
  readonly dueAt: number | undefined;
}

type Field = string | null;

/**
 * What the webhook is owed. A cursor follows the ledger, whoever appends to it, and each entry that it passes stays
 * on record until the receiver has accepted it.
 */
export class Deliveries {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Makes a batch of new entries due, and returns their sequences. The first call ever starts at the ledger's end. */
  async collect(): Promise<number[]> {
    const [, sequences] = await runScript(this.#redis, COLLECT, SCRIPT_KEYS, []);
    return sequences as number[];
  }

  /** The batch that has been due for longest, of those that were due by a time. */
  async dueBy(stage: Stage, time: number): Promise<string[]> {
    const [sequences] = await readTogether<[string[]]>(this.#redis, [
      ["zrangebyscore", due[stage], "-inf", time, "LIMIT", 0, BATCH_ENTRIES],
    ]);
    return sequences;
  }

  /** A delivery, if it is waiting at this stage. One that isn't for the webhook is struck off here. */
  async find(stage: Stage, sequence: number) {
    const [dueAt, history, [stored], firstCurrency, time] = await readTogether<
      [Field, Field, StoredEntry[], Field, string[]]
    >(this.#redis, [
      ["zscore", due[stage], sequence],
      ["hget", attempts, sequence],
      ["xrange", KEYS.entries, sequence, sequence],
      ["get", KEYS.firstCurrency],
      ["time"],
    ]);
    if (dueAt === null) return undefined;
    if (!stored) throw new Error(`entry ${sequence} is missing from the ledger`);

    const delivery = { entry: parseEntry(stored), history: parseHistory(history), dueAt: Number(dueAt) };
    if (!isWithheld(delivery.entry, firstCurrency)) return { ...delivery, readAt: timeOf(time) };

    await this.record(stage, delivery);
    return undefined;
  }

  traceOf(entry: Entry): Promise<TraceHeaders> {
    return findTrace(this.#redis, entry);
  }

  /**
   * Records an attempt: that it was accepted, or else the delivery as it is afterwards. Returns false, and records
   * nothing, if the entry was resent in the meantime.
   */
  async record(stage: Stage, { entry, dueAt }: Delivery, after?: Omit<Delivery, "entry">): Promise<boolean> {
    const history = after ? JSON.stringify(after.history) : "";
    const args = [entry.sequence, stage, dueAt ?? "", history, after?.dueAt ?? ""];
    const [outcome] = await runScript(this.#redis, RECORD, SCRIPT_KEYS, args);
    return outcome === "RECORDED";
  }

  /** Refuses entries that would never be sent. */
  async checkSendable(sequences: readonly number[]): Promise<void> {
    const [firstCurrency] = await readTogether<[Field]>(this.#redis, [["get", KEYS.firstCurrency]]);
    const entries = await readEntries(this.#redis, sequences);

    const withheld = entries.find((entry) => isWithheld(entry, firstCurrency));
    if (withheld)
      throw invalidField(
        "sequences",
        `has ${withheld.sequence}, which moves no real money and so isn't sent`,
      );
  }

  /** Makes entries due now, as retries that have yet to fail. */
  async resend(sequences: readonly number[]): Promise<void> {
    const [count] = await readTogether<[Field]>(this.#redis, [["hget", KEYS.totals, "entries"]]);
    const unknown = sequences.find((sequence) => sequence > Number(count));
    if (unknown) throw invalidField("sequences", `has ${unknown}, but the ledger ends at ${Number(count)}`);

    await runScript(this.#redis, RESEND, SCRIPT_KEYS, sequences);
  }

  /** The undelivered entries, oldest first, with those that the cursor has yet to reach. */
  async survey(afterSequence: number, count: number) {
    const [collected, entryCount, listed, undeliveredCount, firstCount, retryCount, time] =
      await readTogether<[Field, Field, string[], number, number, number, string[]]>(this.#redis, [
        ["get", cursor],
        ["hget", KEYS.totals, "entries"],
        ["zrangebyscore", undelivered, `(${afterSequence}`, "+inf", "LIMIT", 0, count],
        ["zcard", undelivered],
        ["zcard", due.first],
        ["zcard", due.retry],
        ["time"],
      ]);

    const lastCollected = Number(collected ?? entryCount);
    const sequences = listed.map(Number);
    let next = Math.max(lastCollected, afterSequence) + 1;
    while (sequences.length < count && next <= Number(entryCount)) sequences.push(next++);

    return {
      sequences,
      lastCollected,
      pendingCount: firstCount + retryCount + Number(entryCount) - lastCollected,
      failedCount: undeliveredCount - firstCount - retryCount,
      now: timeOf(time),
    };
  }

  /** The deliveries of a survey, less those that have been accepted since. */
  async describe({ sequences, lastCollected, now }: Survey): Promise<Delivery[]> {
    if (sequences.length === 0) return [];

    const entries = await readEntries(this.#redis, sequences);
    const found = entries.map(({ sequence }) => sequence);
    const [listed, first, retry, histories] = await readTogether<[Field[], Field[], Field[], Field[]]>(
      this.#redis,
      [
        ["zmscore", undelivered, ...found],
        ["zmscore", due.first, ...found],
        ["zmscore", due.retry, ...found],
        ["hmget", attempts, ...found],
      ],
    );

    return entries.flatMap((entry, index) => {
      const history = parseHistory(histories[index]);
      if (!listed[index]) return entry.sequence > lastCollected ? { entry, history, dueAt: now } : [];

      const dueAt = first[index] ?? retry[index];
      return { entry, history, dueAt: dueAt ? Number(dueAt) : undefined };
    });
  }
}

type Survey = Awaited<ReturnType<Deliveries["survey"]>>;

/** A receiver could take either of these for money to pay out. The migration's transfers add up to nothing. */
function isWithheld(entry: Entry, firstCampaignCurrency: Field): boolean {
  if (entry.currency === PLAY_CURRENCY && firstCampaignCurrency !== null) return true;
  return entry.kind === "CORRECTION" && entry.operatorId === TRANSFER_OPERATOR_ID;
}

function parseHistory(json: Field | undefined): History {
  return json ? JSON.parse(json) : { count: 0, lastError: "" };
}
