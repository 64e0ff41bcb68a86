// Reads a campaign's file. The generated code would take a misspelt field for an absent one.

import { quoted, throwProblems } from "@ladders/board-input";
import { parseYaml } from "@ladders/board-input/parse-yaml";
import { z } from "zod";
import { readText } from "../read-file.js";
import { printNotes } from "../text.js";

export const FILE_HELP = "the terms, in JSON or YAML; - for stdin";

const MAX_FILE_BYTES = 100_000;
const MAX_INT32 = 2 ** 31 - 1;

// The 000 of [100,000] is no number of its own, and 1.000 may be a thousand.
const WHOLE_NUMBER = /^-?(0|[1-9]\d*)(\.00?)?(e\+?\d+)?$/i;

const TEXT = z.string(expected("text"));
const FLAG = z.boolean(expected("true or false"));
const IN_CENTS = "a whole number of cents, such as 5000 for $50";
const CENTS = z
  .unknown()
  .refine((value) => typeof value !== "string" || !value.includes("."), {
    error: (issue) => `${expected(IN_CENTS).error(issue)}; did you mean dollars?`,
  })
  .pipe(integer(IN_CENTS, Number.MAX_SAFE_INTEGER));
const COUNT = integer("a whole number", MAX_INT32);

const CAMPAIGN = message({
  id: TEXT,
  title: TEXT,
  prizeTable: message({ winnerCents: CENTS, bumperCents: z.array(CENTS, expected("a list")) }),
  currency: TEXT,
  budgetCents: CENTS,
  startTime: TEXT,
  endTime: TEXT,
  timeZone: TEXT,
  entriesPerDay: COUNT,
  entriesPerPlayer: COUNT,
  unlimitedEntries: FLAG,
  allowGuests: FLAG,
  paused: FLAG,
  botsAfter: TEXT,
  turnTimeout: TEXT,
  state: TEXT,
});

/** What an operator wrote. A term that wasn't given is undefined, and null asks for its default. */
export type WrittenTerms = Omit<z.output<typeof CAMPAIGN>, "state">;

export async function readTermsFile(file: string): Promise<WrittenTerms> {
  const { state, ...terms } = parseTerms(await readText(file, MAX_FILE_BYTES, "campaign"));

  if (state) printNotes(["state is left out, since it follows from the terms; see paused"]);
  return terms;
}

/** The terms in a campaign's file, or in a file that holds only a prize table. */
export async function readPrizeTableFile(file: string): Promise<WrittenTerms> {
  const root = parseYaml(await readText(file, MAX_FILE_BYTES, "prize table"), "the prize table");
  const isBare = root instanceof Object && Object.keys(root).some((key) => /^(winner|bumper)/.test(key));
  return termsOf(isBare ? { prizeTable: root } : root);
}

export function parseTerms(text: string): z.output<typeof CAMPAIGN> {
  return termsOf(parseYaml(text, "the campaign"));
}

/** Reads a campaign, bare or as `--json` prints it. */
function termsOf(root: unknown): z.output<typeof CAMPAIGN> {
  const wrapped = z.strictObject({ campaign: z.looseObject({}) }).safeParse(root);

  const result = CAMPAIGN.safeParse(wrapped.success ? (root as typeof wrapped.data).campaign : root);
  throwProblems(
    (result.error?.issues ?? []).map(
      ({ path, message }) => `${snakeCase(z.core.toDotPath(path)) || "the campaign"} ${message}`,
    ),
  );
  return result.data ?? {};
}

/** An object with any of these fields and no other, each spelt as in `timeZone` or `time_zone`. */
function message<Fields extends Record<string, z.ZodType>>(fields: Fields) {
  const names = Object.keys(fields);
  const shape = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.nullish()]));

  return z
    .custom<object>((value) => value instanceof Object && !Array.isArray(value), expected("an object"))
    .transform((written, context) => {
      const given: Record<string, unknown> = {};

      for (const [key, value] of Object.entries(written)) {
        const name = names.find((known) => key === known || key === snakeCase(known));
        if (!name) context.addIssue(`has no field ${quoted(key)}; use ${names.map(snakeCase).join(", ")}`);
        else if (name in given) context.addIssue(`has ${snakeCase(name)} twice; remove one`);
        else given[name] = value;
      }
      return given;
    })
    .pipe(z.object(shape)) as z.ZodType<{
    [Name in keyof Fields]?: z.output<Fields[Name]> | null | undefined;
  }>;
}

function integer(wanted: string, max: number) {
  return z
    .string(expected(wanted))
    .trim()
    .regex(WHOLE_NUMBER, expected(wanted))
    .transform(Number)
    .refine((value) => Math.abs(value) <= max, "is too large");
}

function expected(wanted: string) {
  return { error: ({ input }: { input?: unknown }) => `must be ${wanted}, and not ${describe(input)}` };
}

function describe(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (value instanceof Object) return Array.isArray(value) ? "a list" : "an object";
  return String(value ?? "empty");
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
