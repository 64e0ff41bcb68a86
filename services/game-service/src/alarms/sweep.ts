import { repeat } from "@ladders/service-kit";
import { sweptAlarms } from "../metrics.js";
import type { Parts } from "../parts.js";
import { COMMIT_WINDOW_MS } from "../store/log-scripts.js";
import { ALARM_KINDS, type AlarmKind } from "./alarm.js";
import { takeOverdue } from "./alarm-index.js";
import { ringAlarm } from "./ring-alarm.js";

const PAUSE_MS = 1000;
const BATCH_ALARMS = 200;

// An alarm is indexed before its commit. By the time it is this overdue, that commit has landed or never will.
export const GRACE_MS = 2 * COMMIT_WINDOW_MS;

/** Rings the alarms whose jobs were lost, never added, or held by a replica that died. Returns how to stop. */
export function startSweep(parts: Parts): () => Promise<unknown> {
  let isStopping = false;

  async function sweep(kind: AlarmKind): Promise<void> {
    let found = BATCH_ALARMS;
    while (found === BATCH_ALARMS && !isStopping) {
      found = await sweepOnce(parts, kind).catch(() => 0);
    }
  }

  const stops = ALARM_KINDS.map((kind) => repeat(PAUSE_MS, () => sweep(kind)));
  return () => {
    isStopping = true;
    return Promise.all(stops.map((stop) => stop()));
  };
}

async function sweepOnce(parts: Parts, kind: AlarmKind): Promise<number> {
  const { now } = parts.clock.recentReading() ?? (await parts.clock.beat());
  const alarms = await takeOverdue(parts.redis, kind, now - GRACE_MS, now, BATCH_ALARMS);
  if (kind !== "expiry") sweptAlarms.inc(alarms.length);

  await Promise.all(
    alarms.map(async (alarm) => {
      const dueAt = await ringAlarm(parts, alarm);
      if (dueAt !== undefined) parts.jobs.set({ ...alarm, dueAt });
    }),
  );
  return alarms.length;
}
