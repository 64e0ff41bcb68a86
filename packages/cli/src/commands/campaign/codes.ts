import type { LaddersClient } from "@ladders/client";
import type { Command } from "commander";
import type { CodesOptions, WrittenCode } from "../../campaign/codes-file.js";
import { readText } from "../../read-file.js";
import { asOperator, OPERATOR_HELP } from "../../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../../remote/server.js";
import { plural, printLines, printNotes } from "../../text.js";

const HELP = `${OPERATOR_HELP}

The file has a code on each line, or is CSV with a column headed "code". Codes that the campaign has had
before are reported and skipped, so it is safe to load a file again.

Examples:
  ladders campaign codes spring coffee vouchers.csv
  ladders campaign codes spring coffee export.csv --column Barcode`;

const MAX_FILE_BYTES = 200_000_000;
const LISTED_DUPLICATES = 20;

/** So many of the longest codes fit in a request. */
const CODES_PER_CALL = 1000;

export function addCodes(campaign: Command): void {
  addServerOptions(campaign.command("codes"), HELP)
    .description("load voucher codes as the stock of a solo prize")
    .argument("<id>")
    .argument("<prize>")
    .argument("<file>", "text or CSV; - for stdin")
    .option("--column <heading-or-number>", "the column that has the codes")
    .option("--no-header", "take the first line for a code, whatever it looks like")
    .option("--json", "print the counts as JSON")
    .action(loadCodes);
}

async function loadCodes(
  campaignId: string,
  prizeId: string,
  file: string,
  options: ClientOptions & CodesOptions,
): Promise<void> {
  // Loaded here, so that the other campaign commands needn't load a CSV parser.
  const { parseCodes } = await import("../../campaign/codes-file.js");
  const { codes, notes } = parseCodes(await readText(file, MAX_FILE_BYTES, "list of codes"), options);
  printNotes(notes);

  const { duplicateLines, left } = await asOperator(options, (client) =>
    send(client, campaignId, prizeId, codes),
  );
  const addedCount = codes.length - duplicateLines.length;
  if (options.json) return console.log(JSON.stringify({ addedCount, duplicateLines, left }));

  const lines = duplicateLines.slice(0, LISTED_DUPLICATES).join(", ");
  const more = duplicateLines.length > LISTED_DUPLICATES ? " and more, which --json lists" : "";
  const skipped = `Skipped ${plural(duplicateLines.length, "duplicate")}, on ${duplicateLines.length === 1 ? "line" : "lines"} ${lines}${more}.`;
  printLines([
    `Added ${plural(addedCount, "code")} to ${prizeId}, which now has ${left} left.`,
    ...(duplicateLines.length > 0 ? [skipped] : []),
  ]);
}

async function send(
  { campaign }: LaddersClient,
  campaignId: string,
  prizeId: string,
  written: readonly WrittenCode[],
) {
  const duplicateLines: number[] = [];
  let left = 0;

  for (let start = 0; start < written.length; start += CODES_PER_CALL) {
    const batch = written.slice(start, start + CODES_PER_CALL);
    const response = await campaign.addCodes({ campaignId, prizeId, codes: batch.map(({ code }) => code) });

    duplicateLines.push(...response.duplicateIndexes.map((index) => batch[index]?.line ?? 0));
    left = response.left;
  }
  return { duplicateLines, left };
}
