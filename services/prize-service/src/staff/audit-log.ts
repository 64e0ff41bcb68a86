// The audit log: a record of every change that staff make. It is in the ledger's Redis slot, so that one script can write
// both a change and its record.
import { createHash } from "node:crypto";
import { proto } from "@ladders/contracts";
import {
  auditValues,
  type Caller,
  type LuaScript,
  luaScript,
  type RedisConnection,
  type ScriptArgument,
} from "@ladders/service-kit";
import {
  CHECK_FORMAT,
  READ_TIME,
  readTogether,
  runScript,
  STAFF_KEYS,
  STAMP_FORMAT,
  type StoredEntry,
  sequenceOf,
} from "../ledger/stored-format.js";

/** Bounds the work of one call, when few records match its filter. */
const MAX_RECORDS_READ = 2000;
const RECORDS_PER_READ = 250;

const GRANT_ACTIONS = ["GrantEntries", "RevokeGrant"];

/**
 * Lua that defines `audit(found)`, which writes the record. Put it right after `CHECK_FORMAT`, and run the script with
 * `runAudited`. That appends two keys and two arguments, which this removes again.
 *
 * `found` is optional. It adds values that only the script knows, as in `audit({before = {left = 0}})`.
 */
export const AUDIT = `
local auditChanges, auditLog = table.remove(KEYS), table.remove(KEYS)
local isAuditedGrant, auditRecord = table.remove(ARGV) == '1', table.remove(ARGV)

local function audit(found)
  if auditRecord == '' then return end
  ${READ_TIME}
  local sequence = redis.call('XLEN', auditLog) + 1
  redis.call('XADD', auditLog, sequence .. '-0', 'time', now, 'record', auditRecord, 'found', cjson.encode(found or {}))
  if not isAuditedGrant then redis.call('ZADD', auditChanges, sequence, sequence) end
end
`;

const ADD = luaScript(`${CHECK_FORMAT}${AUDIT}
${STAMP_FORMAT}
if redis.call('SADD', KEYS[2], ARGV[1]) == 1 then audit() end
return {'ADDED'}
`);

export type Actor = Pick<Caller, "id" | "role">;

export interface Change {
  /** Who made it. With no actor, as when the service acts by itself, no record is written. */
  readonly actor: Actor | undefined;
  /** The name of the RPC. */
  readonly action: string;
  readonly campaignId?: string | undefined;
  readonly playerId?: string | undefined;
  readonly gameId?: string | undefined;
  /** The currency of any amounts in `before` and `after`. */
  readonly currency?: string | undefined;
  /** The old and new values. They must never hold a voucher code or a name. */
  readonly before?: object;
  readonly after?: object;
}

/** A record as it is stored, in JSON. One from game-service brings its `time`, and the others get Redis's. */
type StoredRecord = Partial<Omit<proto.AuditRecord, "sequence" | "time">> & { readonly time?: number };

interface Filter {
  readonly actorId: string;
  readonly campaignId: string;
  readonly playerId: string;
  readonly skipGrants: boolean;
}

/** Runs a script that includes `AUDIT`, and hands it the record of this change. */
export function runAudited(
  redis: RedisConnection,
  script: LuaScript,
  keys: readonly string[],
  args: readonly ScriptArgument[],
  { actor, before, after, ...subject }: Change,
) {
  const values = { before: auditValues(before), after: auditValues(after) };
  const record = actor && { actorId: actor.id, actorRole: actor.role, ...subject, ...values };
  return runWithRecord(redis, script, keys, args, record);
}

function runWithRecord(
  redis: RedisConnection,
  script: LuaScript,
  keys: readonly string[],
  args: readonly ScriptArgument[],
  record: StoredRecord | undefined,
) {
  const isGrant = GRANT_ACTIONS.includes(record?.action ?? "");
  return runScript(
    redis,
    script,
    [...keys, STAFF_KEYS.auditLog, STAFF_KEYS.auditChanges],
    [...args, record ? JSON.stringify(record) : "", Number(isGrant)],
  );
}

export class AuditLog {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Adds a record from game-service. It may send one twice, so a repeat is ignored. */
  async add(record: StoredRecord): Promise<void> {
    const digest = createHash("sha256").update(JSON.stringify(record)).digest("base64url");
    await runWithRecord(this.#redis, ADD, [STAFF_KEYS.auditDigests], [digest], record);
  }

  /** Reads a page, newest first. Pass `nextBefore` to get the next page; it is 0 if there is none. */
  async list(filter: Filter, beforeSequence: number | undefined, pageSize: number) {
    const { actorId, campaignId, playerId, skipGrants } = filter;
    const wanted = Object.entries({ actorId, campaignId, playerId }).filter(([, value]) => value !== "");
    const count = wanted.length > 0 ? RECORDS_PER_READ : pageSize + 1;

    const records: proto.AuditRecord[] = [];
    let nextBefore = beforeSequence ?? Number.MAX_SAFE_INTEGER;

    for (let read = 0; read < MAX_RECORDS_READ; read += count) {
      const page = await this.#readBefore(nextBefore, count, skipGrants);

      for (const record of page) {
        const matches = wanted.every(([name, value]) => record[name as keyof typeof record] === value);
        if (matches && records.length === pageSize) return { records, nextBefore };
        if (matches) records.push(record);
        nextBefore = record.sequence;
      }
      if (page.length < count) return { records, nextBefore: 0 };
    }
    return { records, nextBefore };
  }

  async #readBefore(sequence: number, count: number, skipGrants: boolean): Promise<proto.AuditRecord[]> {
    const { auditLog, auditChanges } = STAFF_KEYS;
    if (sequence <= 1) return [];

    if (!skipGrants) {
      const [stored] = await readTogether<[StoredEntry[]]>(this.#redis, [
        ["xrevrange", auditLog, sequence - 1, "-", "COUNT", count],
      ]);
      return stored.map(parseRecord);
    }

    const [sequences] = await readTogether<[string[]]>(this.#redis, [
      ["zrevrangebyscore", auditChanges, sequence - 1, "-inf", "LIMIT", 0, count],
    ]);
    const stored = await readTogether<StoredEntry[][]>(
      this.#redis,
      sequences.map((each) => ["xrange", auditLog, each, each]),
    );
    return stored.flat().map(parseRecord);
  }
}

function parseRecord(stored: StoredEntry): proto.AuditRecord {
  const [, [, time, , recordJson, , foundJson]] = stored;
  const record: StoredRecord = JSON.parse(String(recordJson));
  const found: { playerId?: string; before?: object; after?: object } = JSON.parse(String(foundJson));

  return proto.AuditRecord.fromPartial({
    ...record,
    ...found,
    sequence: sequenceOf(stored),
    time: new Date(record.time ?? Number(time)),
    before: { ...record.before, ...auditValues(found.before) },
    after: { ...record.after, ...auditValues(found.after) },
  });
}
