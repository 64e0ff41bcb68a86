import { applyEvent, type LaddersClient, type proto, watchGame } from "@ladders/client/web";
import { hasReason } from "../calls/explain.js";
import { hasLastEvent } from "../game/status.js";
import type { Store } from "../store.js";

const POLL_MS = 2000;

export interface GameLog {
  readonly game: proto.Game;
  /** Every event so far. The one array grows, since a long game has tens of thousands. */
  readonly events: readonly proto.GameEvent[];
  /** Add this to `Date.now()` for the server's time. */
  readonly clockOffsetMs: number;
}

export interface Follower {
  /** Without a stream the game is polled, and a stream is opened just long enough to fetch what is new. */
  readonly mayStream: Store<boolean>;
  readonly signal: AbortSignal;
  onLog(log: GameLog): void;
  onConnection(isConnected: boolean): void;
}

/** Reads a game's log from its first event to its last, through any outage. Fails only if there is no such game. */
export async function followLog(client: LaddersClient, gameId: string, follower: Follower): Promise<void> {
  const { mayStream, signal, onLog, onConnection } = follower;
  const events: proto.GameEvent[] = [];
  let game: proto.Game | undefined;

  async function readOn(spell: AbortSignal): Promise<void> {
    const latest = (await client.game.getGame({ gameId }, { signal: spell, retry: false }))
      .game as proto.Game;
    let clockOffsetMs = Number(latest.serverTime) - Date.now();

    onConnection(true);
    if (!mayStream.get() && latest.sequence === events.length) return;

    // Leaving the loop early wouldn't close the connection; aborting does.
    const fetched = new AbortController();
    spell.addEventListener("abort", () => fetched.abort());

    const options = { afterSequence: events.length, signal: fetched.signal, onConnection };
    try {
      for await (const event of watchGame(client, gameId, options)) {
        events.push(event);
        game = applyEvent(game, event);
        if (event.sequence < latest.sequence) continue;

        // The report that took least long to arrive is nearest to the server's time.
        clockOffsetMs = Math.max(clockOffsetMs, Number(game.serverTime) - Date.now());
        onLog({ game, events, clockOffsetMs });
        if (!mayStream.get()) fetched.abort();
      }
    } catch (error) {
      if (!fetched.signal.aborted) throw error;
    }
  }

  while (!signal.aborted) {
    // A spell lasts until the right to stream comes or goes.
    const spell = new AbortController();
    const endSpell = () => spell.abort();
    const unsubscribe = mayStream.subscribe(endSpell);
    signal.addEventListener("abort", endSpell, { signal: spell.signal });

    try {
      await readOn(spell.signal).catch((error) => {
        if (hasReason(error, "GAME_NOT_FOUND", "INVALID_REQUEST")) throw error;
        if (!spell.signal.aborted) onConnection(false);
      });
      if (game && hasLastEvent(game)) return;
      await pause(POLL_MS, spell.signal);
    } finally {
      unsubscribe();
      endSpell();
    }
  }
}

function pause(durationMs: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : durationMs);
    signal.addEventListener("abort", resolve);
  });
}
