import { z } from "zod";
import { type Entry, parseEntry, type StoredEntry } from "./entry.js";

const MOVEMENT = z.object({ playerId: z.string(), cents: z.int(), balanceCents: z.int() });

const COUNTABLE_ENTRY = z.discriminatedUnion("kind", [
  MOVEMENT.extend({ kind: z.enum(["WITHDRAWAL", "CORRECTION"]), requestId: z.string() }),
  MOVEMENT.extend({
    kind: z.literal("PAYOUT"),
    gameId: z.string(),
    moves: z.int(),
    shortestMoves: z.int(),
    prizeTable: z.object({ winnerCents: z.int(), bumperCents: z.array(z.int()) }),
  }),
]);

/** For the audit, which must report a damaged entry rather than fail on it. */
export function parseSuspectEntry(stored: StoredEntry): Entry | undefined {
  try {
    const entry = parseEntry(stored);
    return COUNTABLE_ENTRY.safeParse(entry).success ? entry : undefined;
  } catch {
    return undefined;
  }
}
