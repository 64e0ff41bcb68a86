import { applyEvent, type LaddersClient, type proto, watchGame } from "@ladders/client/web";
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasLastEvent } from "../game/state.js";
import { reader } from "../player/player.js";
import { sleep } from "../sleep.js";
import { hasReason, isTokenRefused, toUserError, type UserError } from "./errors.js";
import { claimWhileVisible, StreamSlot } from "./stream-slot.js";

const POLL_MS = 2000;

export interface GameLog {
  readonly game: proto.Game;
  /** Every event so far. The one array grows, since a long game has tens of thousands. */
  readonly events: readonly proto.GameEvent[];
  /** Add this to `Date.now()` for the server's time. */
  readonly timeOffsetMs: number;
}

interface GameLogState {
  /** Undefined until the log has been read up to the present. */
  readonly log: GameLog | undefined;
  readonly isConnected: boolean;
  readonly error: UserError | undefined;
}

export function useGameLog(gameId: string): GameLogState {
  const [log, onLog] = useState<GameLog>();
  const [isConnected, onConnection] = useState(true);
  const [error, setError] = useState<UserError>();
  const client = reader.value;

  useLayoutEffect(() => {
    const done = new AbortController();
    const { signal } = done;
    setError(undefined);

    const slot = new StreamSlot();
    signal.addEventListener("abort", () => slot.close());
    claimWhileVisible(slot, signal);

    followLog(client, gameId, { mayStream: slot.isHeld, signal, onLog, onConnection })
      .catch((error) => setError(toUserError(error)))
      .finally(() => done.abort());
    return () => done.abort();
  }, [client, gameId]);

  return { log, isConnected, error };
}

interface FollowOptions {
  /** Without a stream the game is polled, and a stream is opened just long enough to fetch what is new. */
  readonly mayStream: ReadonlySignal<boolean>;
  readonly signal: AbortSignal;
  onLog(log: GameLog): void;
  onConnection(isConnected: boolean): void;
}

/** Reads a game's log from its first event to its last, through any outage. Fails only if the server refuses to show it. */
async function followLog(client: LaddersClient, gameId: string, options: FollowOptions): Promise<void> {
  const { mayStream, signal, onLog, onConnection } = options;
  const events: proto.GameEvent[] = [];
  let game: proto.Game | undefined;

  async function readNewEvents(attemptSignal: AbortSignal): Promise<void> {
    const latest = (await client.game.getGame({ gameId }, { signal: attemptSignal, retry: false }))
      .game as proto.Game;
    let timeOffsetMs = Number(latest.serverTime) - Date.now();

    onConnection(true);
    // Streams end with a failed settlement, so its resolution is polled for.
    const isPolling = !mayStream.value || latest.settlementFailure !== "";
    if (isPolling && latest.sequence === events.length) return;

    // Leaving the loop early wouldn't close the connection; aborting does.
    const fetched = new AbortController();
    attemptSignal.addEventListener("abort", () => fetched.abort());

    const watchOptions = { afterSequence: events.length, signal: fetched.signal, onConnection };
    try {
      for await (const event of watchGame(client, gameId, watchOptions)) {
        events.push(event);
        game = applyEvent(game, event);
        if (event.sequence < latest.sequence) continue;

        // The report that took least long to arrive is nearest to the server's time.
        timeOffsetMs = Math.max(timeOffsetMs, Number(game.serverTime) - Date.now());
        onLog({ game, events, timeOffsetMs });
        if (!mayStream.value) fetched.abort();
      }
    } catch (error) {
      if (!fetched.signal.aborted) throw error;
    }
  }

  while (!signal.aborted) {
    // An attempt is cut short when the tab gains or loses its stream slot.
    const attempt = new AbortController();
    const endAttempt = () => attempt.abort();
    const couldStream = mayStream.value;
    const unsubscribe = mayStream.subscribe((canStream) => {
      if (canStream !== couldStream) endAttempt();
    });
    signal.addEventListener("abort", endAttempt, { signal: attempt.signal });

    try {
      await readNewEvents(attempt.signal).catch((error) => {
        if (hasReason(error, "GAME_NOT_FOUND", "INVALID_REQUEST") || isTokenRefused(error)) throw error;
        if (!attempt.signal.aborted) onConnection(false);
      });
      if (game && hasLastEvent(game)) return;
      await sleep(POLL_MS, attempt.signal);
    } finally {
      unsubscribe();
      endAttempt();
    }
  }
}
