import type { CodesOptions } from "@ladders/back-office/codes-file";
import { describeDuplicates, sendCodes } from "@ladders/back-office/send-codes";
import type { Command } from "commander";
import { readText } from "../../read-file.js";
import { asOperator, OPERATOR_HELP } from "../../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../../remote/server.js";
import { plural, printLines, printNotes } from "../../text.js";

const HELP = `${OPERATOR_HELP}

The file has a code on each line, or is CSV with a column headed "code". A code that has been won or is in
stock, in any campaign, is reported and skipped, so it is safe to load a file again. The unused codes of
a campaign that has ended can be loaded into another.

Examples:
  ladders campaign codes spring coffee vouchers.csv
  ladders campaign codes spring coffee export.csv --column Barcode`;

export function addCodes(campaign: Command): void {
  addServerOptions(campaign.command("codes"), HELP)
    .description("load voucher codes as the stock of a solo prize")
    .argument("<id>")
    .argument("<prize>")
    .argument("<file>", "text or CSV; - for stdin")
    .option("--column <heading-or-number>", "the column that has the codes")
    .option("--no-header", "take the first line for a code, whatever it looks like")
    .option("--json", "print the counts, and the line of every duplicate, as JSON")
    .action(loadCodes);
}

async function loadCodes(
  campaignId: string,
  prizeId: string,
  file: string,
  options: ClientOptions & CodesOptions,
): Promise<void> {
  // Loaded here, so that the other campaign commands needn't load a CSV parser.
  const { MAX_CODES_FILE_BYTES, parseCodes } = await import("@ladders/back-office/codes-file");
  const { codes, notes } = parseCodes(await readText(file, MAX_CODES_FILE_BYTES, "list of codes"), options);
  printNotes(notes);

  const { duplicateLines, left } = await asOperator(options, (client) =>
    sendCodes(client, campaignId, prizeId, codes),
  );
  const addedCount = codes.length - duplicateLines.length;
  if (options.json) return console.log(JSON.stringify({ addedCount, duplicateLines, left }));

  printLines([
    `Added ${plural(addedCount, "code")} to ${prizeId}, which now has ${left} left.`,
    ...(duplicateLines.length > 0 ? [describeDuplicates(duplicateLines)] : []),
  ]);
}
