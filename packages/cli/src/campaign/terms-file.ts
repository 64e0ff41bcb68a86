// Reads a campaign's file. The generated code would take a misspelt field for an absent one.

import { throwProblems } from "@ladders/board-input";
import { parseYaml } from "@ladders/board-input/parse-yaml";
import { z } from "zod";
import { readText } from "../read-file.js";
import { printNotes } from "../text.js";
import { CENTS, COUNT, FLAG, list, message, snakeCase, TEXT, TEXTS } from "./written-fields.js";
import { SOLO } from "./written-solo.js";

export const FILE_HELP = "the terms, in JSON or YAML; - for stdin";

const MAX_FILE_BYTES = 100_000;

// In YAML, `accent_color: #1a7f5a` is a comment, which would pass for no colour.
const LOOK = z
  .unknown()
  .superRefine((look, context) => {
    for (const [key, value] of Object.entries(look ?? {})) {
      if (!/color$/i.test(key) || value !== null) continue;
      context.addIssue({
        code: "custom",
        path: [key],
        message: 'is empty; put the colour in quotes, as in "#1a7f5a"',
      });
    }
  })
  .pipe(
    message({ logo: TEXT, accentColor: TEXT, backgroundColor: TEXT, prizePictures: TEXTS, shopUrl: TEXT }),
  );

const CAMPAIGN = message({
  id: TEXT,
  title: TEXT,
  prizeTable: message({ winnerCents: CENTS, bumperCents: list(CENTS) }),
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
  solo: SOLO,
  grantedEntries: FLAG,
  paced: FLAG,
  conditions: message({ version: TEXT, url: TEXT, urls: TEXTS }),
  titles: TEXTS,
  look: LOOK,
  state: TEXT,
  etag: TEXT,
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
