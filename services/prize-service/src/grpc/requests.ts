import { proto } from "@ladders/contracts";
import { isBotId } from "@ladders/rules";
import {
  idField,
  integerField,
  nameField,
  optionalCampaignIdField,
  optionalIdField,
  pageSizeField,
  textField,
} from "@ladders/service-kit";
import { z } from "zod";

const MAX_PRIZE_CENTS = 100_000_000;
const MAX_BUMPER_TIERS = 100;
const MAX_WINNERS = 5;
const MAX_ADJUSTMENT_CENTS = 100_000_000_000;
const MAX_NOTE_LENGTH = 500;
const MAX_RESENT_ENTRIES = 1000;
const WINNERS_PROBLEM = `must list 1 to ${MAX_WINNERS} different players`;

const { LEDGER_ENTRY_KIND_WITHDRAWAL: WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION: CORRECTION } =
  proto.LedgerEntryKind;

const prizeField = integerField(0, MAX_PRIZE_CENTS);
const winnerIdField = idField.refine((id) => !isBotId(id), "is a bot's, and bots are never paid");
const movesField = z.int().min(1, "must be at least 1");

const pageTokenField = z
  .string()
  .regex(/^\d{0,10}$/, "must be the next_page_token of the page before")
  .transform((token) => (token === "" ? undefined : Number(token)));

const TIME_PROBLEM = "must be a time in the years 1970 to 9999";

/** Milliseconds since the epoch, if it is set. */
export const timeField = z
  .date(TIME_PROBLEM)
  .min(0, TIME_PROBLEM)
  .max(Date.UTC(9999, 11, 31), TIME_PROBLEM)
  .transform((time) => time.getTime())
  .optional();

export const PRIZE_TABLE = z.object({
  winnerCents: prizeField,
  bumperCents: z
    .array(prizeField, "must be a list")
    .max(MAX_BUMPER_TIERS, `must have at most ${MAX_BUMPER_TIERS} entries`),
});

export const SETTLE_GAME = z.object({
  gameId: idField,
  shortestMoves: movesField,
  winners: z
    .array(z.object({ playerId: winnerIdField, name: nameField, moves: movesField }))
    .min(1, WINNERS_PROBLEM)
    .max(MAX_WINNERS, WINNERS_PROBLEM)
    .refine((all) => new Set(all.map(({ playerId }) => playerId)).size === all.length, WINNERS_PROBLEM),
  prizeTable: PRIZE_TABLE.optional(),
  campaignId: optionalCampaignIdField,
  playerIds: z.array(idField).max(MAX_WINNERS, `must have at most ${MAX_WINNERS} players`),
});

export const ADJUST_WALLET = z
  .object({
    requestId: idField,
    playerId: idField,
    cents: integerField(-MAX_ADJUSTMENT_CENTS, MAX_ADJUSTMENT_CENTS).refine(Boolean, "must not be 0"),
    kind: z
      .literal([WITHDRAWAL, CORRECTION], "must be WITHDRAWAL or CORRECTION")
      .transform((kind) => (kind === WITHDRAWAL ? "WITHDRAWAL" : "CORRECTION")),
    note: textField(MAX_NOTE_LENGTH),
    gameId: optionalIdField.transform((gameId) => gameId || undefined),
  })
  .refine(({ kind, cents, gameId }) => !gameId || (kind === "CORRECTION" && cents > 0), {
    path: ["game_id"],
    message: "is only for a correction that adds a lost prize",
  })
  .refine(({ kind, cents }) => kind !== "WITHDRAWAL" || cents <= 0, {
    path: ["cents"],
    message: "must be negative for a withdrawal",
  });

export const GET_WALLET = z.object({ playerId: optionalIdField });

export const ERASE_NAME = z.object({ playerId: idField });

export const RESEND_DELIVERIES = z.object({
  sequences: z
    .array(z.int().min(1, "must be at least 1"))
    .max(MAX_RESENT_ENTRIES, `must have at most ${MAX_RESENT_ENTRIES} entries`)
    .transform((sequences) => [...new Set(sequences)]),
});

export function listRequests(maxPageSize: number) {
  const pageSize = pageSizeField(maxPageSize);
  return {
    ofPlayer: z.object({ playerId: optionalIdField, pageSize, pageToken: pageTokenField }),
    entries: z
      .object({ afterSequence: z.int(), pageSize, startTime: timeField, endTime: timeField })
      .refine(({ startTime = 0, endTime }) => endTime === undefined || endTime >= startTime, {
        path: ["endTime"],
        message: "must not be before start_time",
      }),
    deliveries: z.object({ pageSize, pageToken: pageTokenField }),
    leaderboard: z.object({ pageSize, pageToken: pageTokenField }),
  };
}
