// Checks the terms of a campaign as a request gives them, one by one.
import { isDeepStrictEqual } from "node:util";
import {
  DEFAULT_CAMPAIGN_CURRENCY,
  durationFromProto,
  prizeTableToProto,
  type proto,
  soloTermsFromProto,
} from "@ladders/contracts";
import {
  checkSoloTerms,
  invalidField,
  namedBoard,
  RuleError,
  STANDARD_PRIZE_TABLE,
  topPrizeCents,
} from "@ladders/rules";
import { integerField, textField } from "@ladders/service-kit";
import { z } from "zod";
import { isZoneName, ZONE_PROBLEM } from "../campaigns/calendar.js";
import { isRealCurrency, PRIZE_TABLE, prizeField, prizeIdField, timeField } from "./requests.js";

const MAX_BUDGET_CENTS = 1_000_000_000_000;
const MAX_LANGUAGES = 50;
const MIN_DURATION_MS = 1000;
const MAX_BOTS_AFTER_MS = 10 * 60_000;
const MAX_TURN_TIMEOUT_MS = 3600_000;

const entryLimitField = z.int().min(0, "must not be negative");

/** In milliseconds, if it is set. */
function durationField(maxMs: number, problem: string) {
  return z
    .object({ seconds: z.number(), nanos: z.number() })
    .transform(durationFromProto)
    .refine((ms) => ms >= MIN_DURATION_MS && ms <= maxMs, problem)
    .optional();
}

const titleField = textField(100);

const urlField = textField(2000).refine(
  (url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url),
  "must be an http or https address",
);

const colorField = z.string().regex(/^(#[\da-f]{6})?$/i, "must be a colour like #1a7f5a");

export const pictureIdField = z.string().regex(/^[\da-f]{64}$/, "must be an id from AddPicture");

export const versionField = textField(64).refine((version) => version.trim() !== "", "is required");

function orEmpty(field: z.ZodType<string, string>) {
  return z
    .string()
    .transform((text) => text || undefined)
    .pipe(field.default(""));
}

function byLanguage(field: z.ZodType<string>) {
  return z
    .record(z.string(), field)
    .refine(
      (texts) => Object.keys(texts).every(isLanguageTag),
      "must have language tags as its keys, such as de or pt-BR",
    )
    .refine(
      (texts) => Object.keys(texts).length <= MAX_LANGUAGES,
      `must have at most ${MAX_LANGUAGES} languages`,
    );
}

/** A language tag must have its standard spelling, so that clients can look it up without converting it. */
function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/.test(tag) && Intl.getCanonicalLocales(tag)[0] === tag;
  } catch {
    return false;
  }
}

const titlesField = byLanguage(titleField.refine((title) => title.trim() !== "", "must not be empty"));

const SOLO_PRIZE = z.looseObject({
  id: prizeIdField,
  title: titleField,
  titles: titlesField,
  cents: prizeField,
  stock: entryLimitField.optional(),
});

const SOLO = z.looseObject({ prizes: z.array(SOLO_PRIZE) }).transform((given, context) => {
  try {
    return readSoloTerms(given as unknown as proto.SoloTerms);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;

    const { field = "" } = error.metadata;
    const path = field.split(/[.[\]]+/).map((part) => (/^\d+$/.test(part) ? Number(part) : part));
    context.addIssue({ code: "custom", path, message: error.message.slice(field.length + 1) });
    return z.NEVER;
  }
});

function readSoloTerms(given: proto.SoloTerms) {
  const terms = soloTermsFromProto(given);
  if (terms.boardName && !isDeepStrictEqual(terms.board, namedBoard(terms.boardName))) {
    throw invalidField("board_name", "must not be given with another board");
  }

  const worthless = terms.prizes.findIndex(({ kind, cents }) => kind === "cash" && cents === 0);
  if (worthless >= 0) throw invalidField(`prizes[${worthless}].cents`, "must be at least 1 for cash");

  checkSoloTerms(terms);
  return terms;
}

const LOOK = z.object({
  logo: orEmpty(pictureIdField),
  accentColor: colorField,
  backgroundColor: colorField,
  prizePictures: z.record(prizeIdField, pictureIdField, "must have the ids of prizes as its keys"),
  shopUrl: orEmpty(urlField),
});

/** The schema of each term. A term that isn't set gets its default here. */
export const TERMS = z.object({
  title: titleField,
  currency: z
    .string()
    .transform((code) => code || DEFAULT_CAMPAIGN_CURRENCY)
    .refine(isRealCurrency, "must be an ISO 4217 code in capitals, such as USD or EUR"),
  prizeTable: PRIZE_TABLE.refine((table) => topPrizeCents(table) > 0, "must have a prize").default(
    prizeTableToProto(STANDARD_PRIZE_TABLE),
  ),
  budgetCents: integerField(1, MAX_BUDGET_CENTS),
  startTime: timeField,
  endTime: timeField,
  timeZone: textField(100)
    .transform((zone) => zone || "UTC")
    .refine(isZoneName, ZONE_PROBLEM),
  entriesPerDay: entryLimitField,
  entriesPerPlayer: entryLimitField,
  unlimitedEntries: z.boolean(),
  allowGuests: z.boolean(),
  paused: z.boolean(),
  botsAfter: durationField(MAX_BOTS_AFTER_MS, "must be from 1 s to 10 min"),
  turnTimeout: durationField(MAX_TURN_TIMEOUT_MS, "must be from 1 s to 1 h"),
  solo: SOLO.optional(),
  grantedEntries: z.boolean(),
  paced: z.boolean(),
  conditions: z.object({ version: versionField, url: urlField, urls: byLanguage(urlField) }).optional(),
  titles: titlesField,
  look: LOOK.optional(),
});
