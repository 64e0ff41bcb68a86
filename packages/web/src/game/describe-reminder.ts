import { t } from "../language/translate.js";
import type { GameLog } from "../server/game-connection.js";
import type { FollowedGame } from "../server/use-game.js";
import { activeSeatOf, hasEnded, isEvicted, isInLobby, isOut, isToRoll, seatOf } from "./state.js";

interface Reminder {
  readonly log: GameLog;
  readonly sentence: string;
  /** The moment to count down to. */
  readonly until?: Date | undefined;
  readonly isUrgent: boolean;
}

/** What a player who is looking elsewhere most needs to hear of their games. */
export function mostUrgentReminder(games: readonly FollowedGame[], myId: string): Reminder | undefined {
  const reminders = games.flatMap((game) => reminderOf(game, myId) ?? []);
  const dueAt = ({ until }: Reminder) => until?.getTime() ?? Number.MAX_SAFE_INTEGER;

  return reminders.toSorted(
    (one, other) => Number(other.isUrgent) - Number(one.isUrgent) || dueAt(one) - dueAt(other),
  )[0];
}

function reminderOf({ log, isConnected }: FollowedGame, myId: string): Reminder | undefined {
  const { game } = log;
  const seat = seatOf(game, myId);
  const urgent = (sentence: string, until?: Date) => ({ log, sentence, until, isUrgent: true });
  const calm = (sentence: string) => ({ log, sentence, isUrgent: false });

  if (seat && isEvicted(seat)) return calm(t("result.timedOut"));
  if (!seat || isOut(seat)) return undefined;
  if (hasEnded(game)) return calm(t("reminder.ended"));
  if (!isConnected && seat.deadline) return urgent(t("reminder.clockRuns"), seat.deadline);
  if (!isConnected && activeSeatOf(game, myId)) return urgent(t("reminder.notConnected"));

  if (isToRoll(seat))
    return urgent(seat.moves === 0 ? t("reminder.started") : t("reminder.yourRoll"), seat.deadline);
  if (game.autoStartTime) return urgent(t("reminder.startingIn"), game.autoStartTime);
  return calm(isInLobby(game) ? t("reminder.seated") : t("reminder.underWay"));
}
