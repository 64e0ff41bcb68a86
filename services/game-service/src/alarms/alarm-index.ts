import { luaScript, type RedisLink } from "@ladders/service-kit";
import { keys } from "../store/keys.js";
import type { Membership } from "../store/sorted-sets.js";
import { type Alarm, type AlarmKind, alarmId, parseAlarmId } from "./alarm.js";

// The index has every alarm that a game needs, because it is written before the commit that needs it.

/** Takes up to ARGV[3] alarms that were due by ARGV[1], and puts them off to ARGV[2] to hide them from other replicas. */
const TAKE_OVERDUE = luaScript(`
  local ids = redis.call("ZRANGEBYSCORE", KEYS[1], "-inf", ARGV[1], "LIMIT", 0, ARGV[3])
  for _, id in ipairs(ids) do redis.call("ZADD", KEYS[1], ARGV[2], id) end
  return ids
`);

export function alarmMembership(alarm: Alarm, dueAt = 0): Membership {
  return { key: keys.alarms(alarm.kind), member: alarmId(alarm), score: dueAt };
}

export function countOverdue(redis: RedisLink, kind: AlarmKind, dueBy: number): Promise<number> {
  return redis.run((client) => client.zcount(keys.alarms(kind), "-inf", dueBy));
}

export async function takeOverdue(
  redis: RedisLink,
  kind: AlarmKind,
  dueBy: number,
  putOffTo: number,
  count: number,
): Promise<Alarm[]> {
  const ids = (await redis.evaluate(TAKE_OVERDUE, [keys.alarms(kind)], [dueBy, putOffTo, count])) as Buffer[];
  return ids.map((id) => parseAlarmId(id.toString()));
}

export async function putOff(redis: RedisLink, alarm: Alarm, dueAt: number): Promise<void> {
  await redis.run((client) => client.zadd(keys.alarms(alarm.kind), "XX", dueAt, alarmId(alarm)));
}

/** Counts games by their alarms: each has one, apart from a countdown. A crash can leave the count a little high. */
export async function countGames(
  redis: RedisLink,
): Promise<{ live: number; unpaid: number; stored: number }> {
  const [lobbies, running, unpaid, closed] = await redis.run((client) =>
    Promise.all([
      client.zcard(keys.alarms("lobby")),
      client.zcard(keys.alarms("clock")),
      client.zcard(keys.list("unpaid")),
      client.zcard(keys.alarms("expiry")),
    ]),
  );
  return { live: lobbies + running, unpaid, stored: lobbies + running + unpaid + closed };
}
