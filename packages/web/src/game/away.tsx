// The server doesn't say who has closed their page. A silence that is far longer than a roll takes is the best sign.

import type { proto } from "@ladders/client/web";
import { durationFromProto } from "@ladders/contracts";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/translate.js";
import type { GameLog } from "../server/game-connection.js";
import { namesAt } from "./names.js";

const AWAY_AFTER_MS = 20_000;

/** The players whose clocks have run for long, kept up to date. Undefined `timeOffsetMs` is for a game that is over. */
export function useAwayIds(
  game: proto.Game,
  timeOffsetMs: number | undefined,
  myId: string | undefined,
): string[] {
  const [, setLooks] = useState(0);
  const timeoutMs = game.turnTimeout ? durationFromProto(game.turnTimeout) : 0;

  const waits = game.seats.flatMap(({ playerId, deadline }) => {
    if (!deadline || timeOffsetMs === undefined || playerId === myId) return [];
    return {
      playerId,
      untilAwayMs: Number(deadline) - timeoutMs + AWAY_AFTER_MS - performance.now() - timeOffsetMs,
    };
  });

  useEffect(() => {
    const coming = waits.map(({ untilAwayMs }) => untilAwayMs).filter((ms) => ms > 0);
    if (coming.length === 0) return;

    const timer = setTimeout(() => setLooks((looks) => looks + 1), Math.min(...coming));
    return () => clearTimeout(timer);
  });

  return waits.filter(({ untilAwayMs }) => untilAwayMs <= 0).map(({ playerId }) => playerId);
}

export function AwayNote({ log: { game, timeOffsetMs }, myId }: { log: GameLog; myId: string | undefined }) {
  const awayIds = useAwayIds(game, timeOffsetMs, myId);
  if (awayIds.length === 0) return null;

  return (
    <p class="away-note" role="status">
      {t("seat.awayNote", { names: namesAt(game, awayIds), count: awayIds.length })}
    </p>
  );
}
