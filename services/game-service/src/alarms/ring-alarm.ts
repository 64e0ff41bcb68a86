import type { Game } from "@ladders/rules";
import { toRpcError } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import { listEntry, listsOf, SHARED_LISTS } from "../store/game-lists.js";
import { type Alarm, alarmId, alarmsOf } from "./alarm.js";
import { alarmMembership, putOff } from "./alarm-index.js";
import { settle } from "./settle.js";

const SHORTEST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/**
 * Applies what is due in the alarm's game, pays or deletes it if that is the alarm's purpose, and returns when
 * to come back. It never throws, and ringing twice or for no reason is harmless.
 */
export async function ringAlarm(parts: Parts, alarm: Alarm): Promise<number | undefined> {
  const { redis, sets, clock, logger } = parts;

  try {
    const nextAt = await attendTo(parts, alarm);
    if (nextAt === undefined) await sets.remove([alarmMembership(alarm)]);
    else await putOff(redis, alarm, nextAt);
    return nextAt;
  } catch (err) {
    logger[toRpcError(err).reason === "INTERNAL" ? "error" : "debug"](
      { err, alarm: alarmId(alarm) },
      "an alarm failed",
    );
    return retryAt(alarm, clock.now());
  }
}

async function attendTo(parts: Parts, alarm: Alarm): Promise<number | undefined> {
  const { rooms, clock, settings } = parts;

  const game = await rooms.find(alarm.gameId);
  if (alarm.kind === "lobby" && game?.createdAt !== alarm.since)
    await unlist(parts, alarm.gameId, alarm.since);
  if (!game) return undefined;

  const needed = alarmsOf(game, settings.retention).find((other) => alarmId(other) === alarmId(alarm));
  if (!needed || needed.dueAt > clock.now()) return needed?.dueAt;

  switch (alarm.kind) {
    case "settlement":
      return (await settle(parts, game)) ? undefined : retryAt(alarm, clock.now());
    case "expiry":
      return deleteGame(parts, game).then(() => undefined);
    default:
      return needed.dueAt;
  }
}

/** The longer an alarm has been set, the longer it backs off. */
function retryAt({ since }: Alarm, now: number): number {
  return now + Math.min(Math.max(now - since, SHORTEST_RETRY_MS), LONGEST_RETRY_MS);
}

async function deleteGame(parts: Parts, game: Game): Promise<void> {
  await unlist(parts, game.setup.id, game.createdAt, listsOf(game));
  await parts.gameLog.delete(game.setup.id);
}

/** Clears every shared list, since a commit that never landed may have left an entry in any of them. */
function unlist(
  { sets }: Parts,
  gameId: string,
  createdAt: number,
  ownLists: readonly string[] = [],
): Promise<void> {
  const member = listEntry(gameId, createdAt);
  return sets.remove([...SHARED_LISTS, ...ownLists].map((key) => ({ key, member })));
}
