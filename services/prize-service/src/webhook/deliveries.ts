import { PLAY_CURRENCY, proto } from "@ladders/contracts";
import { invalidField, luaScript, type RedisConnection, type TraceHeaders } from "@ladders/service-kit";
import { findTrace } from "../ledger/entry-traces.js";
import {
  CHECK_FORMAT,
  type Entry,
  KEYS,
  PREFIX,
  parseEntry,
  READ_TIME,
  readEntries,
  readTogether,
  runScript,
  type StoredEntry,
  TRANSFER_OPERATOR_ID,
  timeOf,
  WEBHOOK_KEYS,
  withNames,
} from "../ledger/stored-format.js";
import { type Actor, AUDIT, runAudited } from "../staff/audit-log.js";
import { LONGEST_PAUSE_MS } from "./backoff.js";

export const BATCH_ENTRIES = 500;

/** First attempts have a queue of their own, so that no number of failing entries holds up a new one. */
export type Stage = keyof typeof WEBHOOK_KEYS.due;

const { cursor, start, undelivered, due, attempts } = WEBHOOK_KEYS;
/** Hash, which expires: sending is paused `until` a time, and the receiver has been overloaded `since` a time. */
const pause = `${PREFIX}webhook:pause`;
/** String: when the receiver answered 410, unless an operator has resent since. */
const stopped = `${PREFIX}webhook:stopped`;

const SCRIPT_KEYS = [KEYS.totals, cursor, undelivered, due.first, due.retry, attempts, pause, stopped, start];

const PREAMBLE = `${CHECK_FORMAT}${READ_TIME}
local totals, cursor, undelivered, dueFirst, dueRetry, attempts, pause, stopped, start = unpack(KEYS, 2, 10)
`;

// A first attempt's due time is its sequence number. That keeps the entries in order. As a time, so small a number is
// always in the past, even if the clock is set back.
const COLLECT = luaScript(`${PREAMBLE}
local count = redis.call('HGET', totals, 'entries') or 0
redis.call('SETNX', cursor, count)

local collected, sequences = redis.call('GET', cursor), {}
if tonumber(count) > tonumber(collected) then redis.call('HSETNX', start, 'sequence', collected) end

for sequence = collected + 1, math.min(count, collected + ${BATCH_ENTRIES}) do
  redis.call('ZADD', undelivered, sequence, sequence)
  redis.call('ZADD', dueFirst, sequence, sequence)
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
  redis.call('HDEL', pause, 'since')
else
  redis.call('HSET', attempts, sequence, history)
  if nextAt ~= '' then redis.call('ZADD', dueRetry, nextAt, sequence) end
end
return {'RECORDED'}
`);

const PAUSE = luaScript(`${PREAMBLE}
local endsAt = math.max(now + ARGV[1], redis.call('HGET', pause, 'until') or 0)
redis.call('HSET', pause, 'until', endsAt)
redis.call('HSETNX', pause, 'since', now)
redis.call('PEXPIRE', pause, endsAt - now + ${LONGEST_PAUSE_MS})
return {'PAUSED'}
`);

const STOP = luaScript(`${PREAMBLE}
return {redis.call('SETNX', stopped, now) == 1 and 'STOPPED' or 'KNOWN'}
`);

// An entry that the cursor has yet to reach is left alone, since it is about to be sent anyway.
const RESEND = luaScript(`${PREAMBLE}${AUDIT}
local collected = tonumber(redis.call('GET', cursor) or math.huge)
if redis.call('DEL', pause, stopped) > 0 or #ARGV > 0 then audit() end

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

/** A delivery that is due, together with any pause or stop that the receiver has asked for. */
export interface DueDelivery extends Delivery {
  readonly readAt: number;
  readonly isStopped: boolean;
  readonly pausedUntil: number;
  readonly overloadedSince: number | undefined;
}

type Field = string | null;

/**
 * Keeps track of the entries that the webhook has yet to accept. A cursor moves along the ledger, whichever replica
 * appends to it. Each entry that the cursor passes is recorded as undelivered, until the receiver accepts it.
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

  /**
   * Returns a delivery if it is waiting at this stage. An entry that must not be sent, such as play money, is marked as
   * done here.
   */
  async find(stage: Stage, sequence: number): Promise<DueDelivery | undefined> {
    const [dueAt, history, [stored], firstCurrency, [pausedUntil, since], stoppedAt, time] =
      await readTogether<[Field, Field, StoredEntry[], Field, Field[], Field, string[]]>(this.#redis, [
        ["zscore", due[stage], sequence],
        ["hget", attempts, sequence],
        ["xrange", KEYS.entries, sequence, sequence],
        ["get", KEYS.firstCurrency],
        ["hmget", pause, "until", "since"],
        ["get", stopped],
        ["time"],
      ]);
    if (dueAt === null) return undefined;
    if (!stored) throw new Error(`entry ${sequence} is missing from the ledger`);

    const [entry] = (await withNames(this.#redis, [parseEntry(stored)])) as [Entry];
    const delivery = { entry, history: parseHistory(history), dueAt: Number(dueAt) };
    if (isWithheld(delivery.entry, firstCurrency)) {
      await this.record(stage, delivery);
      return undefined;
    }

    return {
      ...delivery,
      readAt: timeOf(time),
      isStopped: stoppedAt !== null,
      pausedUntil: Number(pausedUntil),
      overloadedSince: since ? Number(since) : undefined,
    };
  }

  traceOf(entry: Entry): Promise<TraceHeaders> {
    return findTrace(this.#redis, entry);
  }

  /**
   * Records the outcome of an attempt. With no `after`, the entry was accepted. Otherwise `after` has its new history
   * and due time. If an operator has resent the entry in the meantime, this records nothing and returns false.
   */
  async record(stage: Stage, { entry, dueAt }: Delivery, after?: Omit<Delivery, "entry">): Promise<boolean> {
    const history = after ? JSON.stringify(after.history) : "";
    const args = [entry.sequence, stage, dueAt ?? "", history, after?.dueAt ?? ""];
    const [outcome] = await runScript(this.#redis, RECORD, SCRIPT_KEYS, args);
    return outcome === "RECORDED";
  }

  /** Keeps every replica from sending for this long. It never shortens a pause. */
  async pause(durationMs: number): Promise<void> {
    await runScript(this.#redis, PAUSE, SCRIPT_KEYS, [durationMs]);
  }

  /** Keeps every replica from sending until the next resend. Returns false if that was so already. */
  async stop(): Promise<boolean> {
    const [outcome] = await runScript(this.#redis, STOP, SCRIPT_KEYS, []);
    return outcome === "STOPPED";
  }

  /** When the receiver said to stop, and when the pause that it asked for ends. */
  async interruptions() {
    const [stoppedAt, pausedUntil, time] = await readTogether<[Field, Field, string[]]>(this.#redis, [
      ["get", stopped],
      ["hget", pause, "until"],
      ["time"],
    ]);
    return {
      stopTime: stoppedAt ? new Date(Number(stoppedAt)) : undefined,
      pauseEndTime: Number(pausedUntil) > timeOf(time) ? new Date(Number(pausedUntil)) : undefined,
    };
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

  /** Makes entries due now, with another three days of retries. It also ends a stop or a pause. */
  async resend(sequences: readonly number[], actor: Actor): Promise<void> {
    const [count] = await readTogether<[Field]>(this.#redis, [["hget", KEYS.totals, "entries"]]);
    const unknown = sequences.find((sequence) => sequence > Number(count));
    if (unknown) throw invalidField("sequences", `has ${unknown}, but the ledger ends at ${Number(count)}`);

    const change = { actor, action: "ResendDeliveries", after: { sequences } };
    await runAudited(this.#redis, RESEND, SCRIPT_KEYS, sequences, change);
  }

  /** What became of the webhook of each entry. */
  async statesOf(entries: readonly Entry[]) {
    const [collected, [startedAfter, upgraded], firstCurrency] = await readTogether<[Field, Field[], Field]>(
      this.#redis,
      [
        ["get", cursor],
        ["hmget", start, "sequence", "upgraded"],
        ["get", KEYS.firstCurrency],
      ],
    );
    const lastCollected = Number(collected ?? Number.POSITIVE_INFINITY);
    const sequences = entries.map(({ sequence }) => sequence);
    const described = await this.describe({ sequences, lastCollected, now: 0 });
    const open = new Map(described.map((delivery) => [delivery.entry.sequence, delivery]));

    function stateOf(entry: Entry): keyof typeof proto.DeliveryState {
      const delivery = open.get(entry.sequence);
      if (isWithheld(entry, firstCurrency)) return "DELIVERY_STATE_NO_WEBHOOK";
      if (delivery) return delivery.dueAt === undefined ? "DELIVERY_STATE_FAILED" : "DELIVERY_STATE_PENDING";
      if (entry.sequence > Number(startedAfter ?? lastCollected)) return "DELIVERY_STATE_DELIVERED";
      return upgraded ? "DELIVERY_STATE_UNKNOWN" : "DELIVERY_STATE_NO_WEBHOOK";
    }

    return entries.map((entry) => ({
      deliveryState: proto.DeliveryState[stateOf(entry)],
      deliveryError: open.get(entry.sequence)?.history.lastError ?? "",
    }));
  }

  /** Whether any collected entry has yet to be accepted. */
  async isAnyOwed(): Promise<boolean> {
    return (await this.#redis.run((client) => client.exists(undelivered))) === 1;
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
  async describe({
    sequences,
    lastCollected,
    now,
  }: Pick<Survey, "sequences" | "lastCollected" | "now">): Promise<Delivery[]> {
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
      return { entry, history, dueAt: dueAt ? Math.max(Number(dueAt), now) : undefined };
    });
  }
}

type Survey = Awaited<ReturnType<Deliveries["survey"]>>;

/**
 * Whether an entry is kept from the webhook. That goes for play money once there is a campaign, and for the migration's
 * transfers. A receiver could mistake either for real money to pay out.
 */
function isWithheld(entry: Entry, firstCampaignCurrency: Field): boolean {
  if (entry.currency === PLAY_CURRENCY && firstCampaignCurrency !== null) return true;
  return entry.kind === "CORRECTION" && entry.operatorId === TRANSFER_OPERATOR_ID;
}

function parseHistory(json: Field | undefined): History {
  return json ? JSON.parse(json) : { count: 0, lastError: "" };
}
