import { awaitsSettlement, type Game, isUnpaid, lobbyExpiresAt, nextEvictionAt } from "@ladders/rules";
import type { Retention } from "../settings.js";

export const ALARM_KINDS = ["lobby", "countdown", "clock", "settlement", "expiry"] as const;
export type AlarmKind = (typeof ALARM_KINDS)[number];

/** A reason to come back to a game. While a game has an alarm, the time at which it is due only moves later. */
export interface Alarm {
  readonly kind: AlarmKind;
  readonly gameId: string;
  /** Tells this alarm from one that was set for a commit that never landed. */
  readonly since: number;
}

export interface SetAlarm extends Alarm {
  readonly dueAt: number;
}

/** The alarms that a game needs. They follow from its state, so anybody can tell whether one still matters. */
export function alarmsOf(game: Game, retention: Retention): SetAlarm[] {
  const alarm = (kind: AlarmKind, since: number, dueAt: number) => ({
    kind,
    gameId: game.setup.id,
    since,
    dueAt,
  });
  const { autoStartAt, startedAt, updatedAt } = game;

  if (game.status === "lobby") {
    const lobby = alarm("lobby", game.createdAt, lobbyExpiresAt(game));
    return autoStartAt === undefined ? [lobby] : [lobby, alarm("countdown", autoStartAt, autoStartAt)];
  }
  if (game.status === "running") return [alarm("clock", startedAt ?? 0, nextEvictionAt(game) ?? updatedAt)];
  if (awaitsSettlement(game)) return [alarm("settlement", updatedAt, updatedAt)];

  // A game whose settlement failed is evidence, and stays.
  return isUnpaid(game) ? [] : [alarm("expiry", updatedAt, updatedAt + keepForMs(game, retention))];
}

function keepForMs({ payouts, startedAt }: Game, retention: Retention): number {
  if (payouts.length > 0) return retention.paidMs;
  return startedAt === undefined ? retention.unstartedMs : retention.playedMs;
}

/** Its member in the index, and the id of its job. */
export function alarmId({ kind, gameId, since }: Alarm): string {
  return `${kind}.${gameId}.${since}`;
}

export function parseAlarmId(id: string): Alarm {
  const [kind, gameId = "", since] = id.split(".");
  return { kind: kind as AlarmKind, gameId, since: Number(since) };
}
