import { enumFromProto, PLAY_CURRENCY, PRIZE_KINDS, proto } from "@ladders/contracts";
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
const MAX_REQUEST_ID_LENGTH = 128;
const MAX_CODE_LENGTH = 255;
const MAX_NOTE_LENGTH = 500;
const MAX_RESENT_ENTRIES = 1000;
const MAX_RESTORED_ENTRIES = 200;
const WINNERS_PROBLEM = `must list 1 to ${MAX_WINNERS} different players`;

const {
  LEDGER_ENTRY_KIND_PAYOUT: PAYOUT,
  LEDGER_ENTRY_KIND_WITHDRAWAL: WITHDRAWAL,
  LEDGER_ENTRY_KIND_CORRECTION: CORRECTION,
} = proto.LedgerEntryKind;

const KIND_NAMES = { [PAYOUT]: "PAYOUT", [WITHDRAWAL]: "WITHDRAWAL", [CORRECTION]: "CORRECTION" } as const;

const REAL_CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

export function isRealCurrency(code: string): boolean {
  return REAL_CURRENCIES.has(code);
}

const unlessEmpty = (text: string) => text || undefined;

const currencyField = z
  .string()
  .refine(
    (code) => code === "" || code === PLAY_CURRENCY || isRealCurrency(code),
    `must be ${PLAY_CURRENCY} or an ISO 4217 code in capitals, such as USD or EUR`,
  )
  .transform(unlessEmpty);

export const prizeField = integerField(0, MAX_PRIZE_CENTS);
export const winnerIdField = idField.refine((id) => !isBotId(id), "is a bot's, and bots are never paid");
const movesField = z.int().min(1, "must be at least 1");

export const pageTokenField = z
  .string()
  .regex(/^\d{0,10}$/, "must be the next_page_token of the page before")
  .transform((token) => (token === "" ? undefined : Number(token)));

export const requestIdField = textField(MAX_REQUEST_ID_LENGTH).refine(
  (id) => id.trim() !== "",
  "is required",
);

/** A prize's id becomes part of Redis keys, so it may have only characters that are safe there. */
export const prizeIdField = z
  .string()
  .regex(
    /^[a-zA-Z\d][\w-]{0,62}$/,
    "must be 1 to 63 letters, digits, - and _, beginning with a letter or a digit",
  );

export const codeField = textField(MAX_CODE_LENGTH).refine(
  (code) => code !== "" && code === code.trim(),
  "must not be empty, or have a space at either end",
);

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
    requestId: requestIdField,
    playerId: idField,
    cents: integerField(-MAX_ADJUSTMENT_CENTS, MAX_ADJUSTMENT_CENTS).refine(Boolean, "must not be 0"),
    kind: z
      .literal([WITHDRAWAL, CORRECTION], "must be WITHDRAWAL or CORRECTION")
      .transform((kind) => KIND_NAMES[kind]),
    note: textField(MAX_NOTE_LENGTH),
    gameId: optionalIdField.transform(unlessEmpty),
    campaignId: optionalCampaignIdField.transform(unlessEmpty),
    currency: currencyField,
  })
  .refine(({ kind, cents, gameId }) => !gameId || (kind === "CORRECTION" && cents > 0), {
    path: ["game_id"],
    message: "is only for a correction that adds a lost prize",
  })
  .refine(({ kind, cents }) => kind !== "WITHDRAWAL" || cents <= 0, {
    path: ["cents"],
    message: "must be negative for a withdrawal",
  });

const LOST_ENTRY = z
  .object({
    kind: z
      .literal([PAYOUT, WITHDRAWAL, CORRECTION], "must be PAYOUT, WITHDRAWAL or CORRECTION")
      .transform((kind) => KIND_NAMES[kind]),
    time: timeField.nonoptional("is required"),
    playerId: idField,
    name: textField(MAX_NOTE_LENGTH),
    cents: integerField(-MAX_ADJUSTMENT_CENTS, MAX_ADJUSTMENT_CENTS),
    currency: currencyField,
    campaignId: optionalCampaignIdField.transform(unlessEmpty),
    gameId: optionalIdField.transform(unlessEmpty),
    // The migration's own request ids are longer than an operator's may be.
    requestId: textField(MAX_NOTE_LENGTH),
    operatorId: optionalIdField,
    note: textField(MAX_NOTE_LENGTH),
    prizeId: z.string().transform(unlessEmpty).pipe(prizeIdField.optional()),
    prizeKind: z.int().transform((kind) => enumFromProto(PRIZE_KINDS, kind)),
    prizeCents: prizeField,
    code: z.string().transform(unlessEmpty).pipe(codeField.optional()),
  })
  .refine(
    ({ kind, campaignId, cents, prizeId, prizeKind, prizeCents, code }) =>
      !prizeId ||
      (kind === "PAYOUT" &&
        campaignId &&
        prizeKind &&
        cents === (prizeKind === "cash" ? prizeCents : 0) &&
        Boolean(code) === (prizeKind === "code")),
    {
      path: ["prizeId"],
      message: "needs a campaign's payout whose prize_kind, prize_cents, cents and code agree",
    },
  )
  .refine(({ kind, gameId }) => kind !== "PAYOUT" || gameId, {
    path: ["gameId"],
    message: "is required for a payout",
  })
  .refine(({ kind, requestId }) => kind === "PAYOUT" || requestId, {
    path: ["requestId"],
    message: "is required for a withdrawal or a correction",
  })
  .refine(
    ({ kind, gameId, cents }) =>
      gameId ? kind !== "WITHDRAWAL" && cents >= 0 : kind !== "WITHDRAWAL" || cents < 0,
    {
      path: ["cents"],
      message: "must be negative for a withdrawal, and never for a prize",
    },
  )
  .refine(({ campaignId, currency }) => !campaignId || currency !== PLAY_CURRENCY, {
    path: ["currency"],
    message: "must be a real currency in a campaign",
  });

export const RESTORE_ENTRIES = z.object({
  entries: z.array(LOST_ENTRY).max(MAX_RESTORED_ENTRIES, `must have at most ${MAX_RESTORED_ENTRIES} items`),
});

export const GET_WALLET = z.object({ playerId: optionalIdField, currency: currencyField });

export const ERASE_NAME = z.object({ playerId: idField });

export const RESEND_DELIVERIES = z.object({
  sequences: z
    .array(z.int().min(1, "must be at least 1"))
    .max(MAX_RESENT_ENTRIES, `must have at most ${MAX_RESENT_ENTRIES} entries`)
    .transform((sequences) => [...new Set(sequences)]),
});

export const LEDGER_RANGE = z
  .object({
    afterSequence: z.int(),
    startTime: timeField,
    endTime: timeField,
    campaignId: optionalCampaignIdField,
  })
  .refine(({ startTime = 0, endTime }) => endTime === undefined || endTime >= startTime, {
    path: ["endTime"],
    message: "must not be before start_time",
  });

export function listRequests(maxPageSize: number) {
  const pageSize = pageSizeField(maxPageSize);
  return {
    payouts: z.object({ playerId: optionalIdField, pageSize, pageToken: pageTokenField }),
    walletEntries: GET_WALLET.extend({ pageSize, pageToken: pageTokenField }),
    entries: LEDGER_RANGE.safeExtend({ pageSize }),
    deliveries: z.object({ pageSize, pageToken: pageTokenField }),
    leaderboard: z.object({
      currency: currencyField,
      campaignId: optionalCampaignIdField,
      day: z.string(),
      week: z.string(),
      pageSize,
      pageToken: pageTokenField,
    }),
  };
}
