import { Countdown } from "../components/countdown.js";
import { t } from "../language/translate.js";
import { gameLink } from "../routes.js";
import { useGames } from "../server/use-game.js";
import { mostUrgentReminder } from "./describe-reminder.js";
import { isInLobby } from "./state.js";

const GAMES_FOLLOWED = 4;

interface Props {
  readonly gameIds: readonly string[];
  readonly myId: string;
  readonly isBesideGame: boolean;
}

export function ReminderBar({ gameIds, myId, isBesideGame }: Props) {
  const followed = useGames(gameIds.slice(0, GAMES_FOLLOWED));

  // Beside another game, a table that only waits isn't worth the room.
  const games = followed.filter(({ log }) => !isBesideGame || !isInLobby(log.game));
  const reminder = mostUrgentReminder(games, myId);
  if (!reminder) return null;

  const { log, sentence, until, isUrgent } = reminder;
  return (
    <a href={gameLink(log.game.id)} data-urgent={isUrgent}>
      <span>
        {sentence} {until && <Countdown until={until} timeOffsetMs={log.timeOffsetMs} />}
      </span>{" "}
      <u>{isBesideGame ? t("reminder.other") : t("reminder.back")}</u>
    </a>
  );
}
