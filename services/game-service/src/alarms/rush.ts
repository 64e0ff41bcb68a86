import type { Parts } from "../parts.js";
import { countOverdue, takeOverdue } from "./alarm-index.js";
import { ringAlarm } from "./ring-alarm.js";
import { GRACE_MS } from "./sweep.js";

const BATCH_ALARMS = 500;

/** Hides a batch from the other replicas while this one rings it. */
const LEASE_MS = 2000;

/**
 * When thousands of clocks run out together, as a turn after an outage, their jobs cost more than their evictions.
 * Returns what a clock's job waits for first: ringing any such crowd straight from the index, a batch at a time.
 */
export function createRush(parts: Parts): () => Promise<void> {
  let underWay: Promise<void> | undefined;

  return () => {
    underWay ??= ringCrowd(parts)
      .catch((err: unknown) =>
        parts.logger.debug({ err }, "a rush of alarms failed, and is left to their jobs"),
      )
      .finally(() => {
        underWay = undefined;
      });
    return underWay;
  };
}

async function ringCrowd(parts: Parts): Promise<void> {
  const { redis, clock } = parts;
  const dueBy = (clock.recentReading() ?? (await clock.beat())).now + 1;

  let found = await countOverdue(redis, "clock", dueBy);
  while (found >= BATCH_ALARMS) {
    const alarms = await takeOverdue(redis, "clock", dueBy, clock.now() + LEASE_MS, BATCH_ALARMS);
    // A younger alarm's commit may still be on its way, and ringing it would drop it.
    const settled = alarms.filter(({ since }) => since < dueBy - GRACE_MS);

    await Promise.all(settled.map((alarm) => ringAlarm(parts, alarm)));
    found = alarms.length;
  }
}
