// A read may find a write that a failover then loses, so what reads showed is checked like what writers were told.
import { isDeepStrictEqual } from "node:util";
import type { Event, GameHistory, Snapshot } from "./history.js";
import type { Run } from "./lookups.js";

/** Every game that an answer showed is the stored log up to that event. So no game goes on once its seed was shown. */
export function* checkSnapshots({ log, snapshots }: GameHistory): Generator<string> {
  for (const shown of snapshots) {
    const stored = snapshotOf(log.slice(0, shown.sequence));
    if (!isDeepStrictEqual({ ...shown, evictedIds: shown.evictedIds.toSorted() }, stored))
      yield `it was shown as ${JSON.stringify(shown)}, and its log has ${JSON.stringify(stored)}`;
  }
}

function snapshotOf(events: readonly Event[]): Snapshot {
  const moves: Record<string, number> = {};
  const evictedIds: string[] = [];
  let hasStarted = false;

  for (const { kind, move, playerId = "" } of events) {
    if (kind === "gameStarted") hasStarted = true;
    if (kind === "playerJoined") moves[playerId] = 0;
    if (kind === "playerLeft" && !hasStarted) delete moves[playerId];
    if (kind === "playerEvicted") evictedIds.push(playerId);
    if (move) moves[move.playerId] = move.moveNumber;
  }

  const diceSeed = events.find((event) => event.diceSeed)?.diceSeed ?? "";
  return { sequence: events.length, diceSeed, moves, evictedIds: evictedIds.toSorted() };
}

/** Every ledger entry that was shown is still there, and every wallet that was shown is one that the entries lead to. */
export function* checkShownMoney({ ledger, shownMoney, entriesOfWallet }: Run): Generator<string> {
  for (const entry of shownMoney.entries) {
    if (!isDeepStrictEqual(entry, ledger[entry.sequence - 1]))
      yield `the ledger lacks an entry that was shown: ${JSON.stringify(entry)}`;
  }

  for (const wallet of shownMoney.wallets) {
    const { playerId, wins, balanceCents } = wallet;
    const expected = wins === 0 ? 0 : entriesOfWallet(wallet)[wins - 1]?.balanceCents;
    if (balanceCents !== expected)
      yield `${playerId} was shown ${balanceCents} cents from ${wins} wins, which the ledger never had`;
  }
}
