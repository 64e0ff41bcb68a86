import { once } from "node:events";
import { formatCount } from "@ladders/back-office/counts";
import { BYTE_ORDER_MARK, type Cell, csvLines, spreadsheetLines } from "@ladders/back-office/csv";
import { type LedgerRange, ledgerPages } from "@ladders/back-office/ledger-pages";
import { COLUMN_NAMES, cellsOf, kindOf, MAX_ROWS } from "@ladders/back-office/ledger-rows";
import { checkZone, readTime } from "@ladders/back-office/local-time";
import { type LaddersClient, LaddersError, type proto } from "@ladders/client";
import { formatMoney } from "@ladders/contracts";
import { type Command, InvalidArgumentError, Option } from "commander";
import { entryJson } from "../ledger-entry.js";
import { currencyOption, parseId, parseSequence } from "../options.js";
import { clearProgress, showProgress } from "../progress.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { formatMinute, printable, printNotes } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `${OPERATOR_HELP}

Examples:
  ladders ledger --xlsx ledger.xlsx
  ladders ledger --csv --spreadsheet > ledger.csv
  ladders ledger --campaign spring --xlsx winners.xlsx
  ladders ledger --csv --after 1200 >> feed.csv
  ladders ledger --csv --currency EUR --from 2027-03-01 --to 2027-03-31 --time-zone Europe/Paris`;

const JSON_LINES: LedgerFormat = {
  header: "",
  lines: (entries) => entries.map((entry) => `${JSON.stringify(entryJson(entry))}\n`).join(""),
};

// The columns have fixed widths, since the ledger is printed as it is read.
const TEXT: LedgerFormat = {
  header: textLine("Entry", "Time (UTC)", "Currency", "Kind", "Change", "Balance", "Player"),
  lines: (entries) => entries.map(describeEntry).join(""),
};

interface LedgerOptions extends ClientOptions {
  readonly csv?: boolean;
  readonly spreadsheet?: boolean;
  readonly xlsx?: string;
  readonly after?: number;
  readonly currency?: string;
  readonly campaign?: string;
  readonly from?: string;
  readonly to?: string;
  readonly timeZone?: string;
}

type Pages = AsyncGenerator<proto.LedgerEntry[]>;

interface LedgerFormat {
  readonly header: string;
  lines(entries: proto.LedgerEntry[]): string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .addOption(new Option("--csv", "print CSV, for a program").conflicts("json"))
    .addOption(
      new Option("--spreadsheet", "print CSV whose names and ids a spreadsheet keeps as they are").conflicts(
        "json",
      ),
    )
    .addOption(
      new Option("--xlsx <file>", "write an Excel workbook")
        .argParser(parseWorkbookName)
        .conflicts(["csv", "spreadsheet", "json"]),
    )
    .option("--json", "print a line of JSON for each entry")
    .option("--after <sequence>", "go on after this entry, with no header", parseSequence)
    .addOption(currencyOption("all"))
    .option("--campaign <id>", "only this campaign's prizes: the list of its winners", parseId)
    .option("--from <day>", "the first day, such as 2027-03-01")
    .option("--to <day>", "the last day, which is included")
    .option("--time-zone <zone>", "where those days begin, such as Europe/Paris (default: UTC)")
    .action(exportLedger);
}

function exportLedger(options: LedgerOptions): Promise<void> {
  const { xlsx } = options;
  const format = formatOf(options);
  const range = readRange(options);

  return asOperator(options, async ({ prize, staff }) => {
    const query = { ...range, campaignId: options.campaign, afterSequence: options.after ?? 0 };
    const { count } = await staff.countLedgerEntries(query);

    // The count is of all currencies, so with --currency only reading them tells.
    if (!options.currency) checkRowCount(count, options);

    const pages = readLedger(prize, query, count, options);
    return xlsx === undefined ? print(pages, format, options.after) : saveWorkbook(xlsx, pages);
  });
}

/** The last page is empty. */
async function* readLedger(
  prize: LaddersClient["prize"],
  query: LedgerRange,
  total: number,
  options: LedgerOptions,
): Pages {
  const { currency, xlsx } = options;
  const fillsTerminal = xlsx === undefined && process.stdout.isTTY;
  let readCount = 0;
  let rowCount = 0;

  try {
    for await (const entries of ledgerPages(prize, query)) {
      const wanted = entries.filter((entry) => !currency || entry.currency === currency);

      readCount += entries.length;
      rowCount += wanted.length;
      checkRowCount(rowCount, options);

      // A pipe may lead to the same terminal.
      if (xlsx === undefined) clearProgress();
      yield wanted;
      if (!fillsTerminal) showProgress("Reading ledger entries", readCount, total);
    }
  } finally {
    clearProgress();
  }
}

/** A spreadsheet would drop the rows past its limit. */
function checkRowCount(count: number, { xlsx, spreadsheet }: LedgerOptions): void {
  if (count <= MAX_ROWS || (xlsx === undefined && !spreadsheet)) return;

  throw new UsageError(
    `a spreadsheet takes at most ${formatCount(MAX_ROWS)} ledger entries, and this export has more. ` +
      "Choose fewer with --from and --to, --campaign or --currency, or use --csv alone for a program",
  );
}

async function print(pages: Pages, format: LedgerFormat, after: number | undefined): Promise<void> {
  let header = after === undefined ? format.header : "";
  let lastPrinted: number | undefined;

  try {
    for await (const entries of pages) {
      await write(header + format.lines(entries));
      lastPrinted = entries.at(-1)?.sequence ?? lastPrinted;
      header = "";
    }
  } catch (error) {
    if (!(error instanceof LaddersError) || lastPrinted === undefined) throw error;
    throw new Error(`${error.message}\nThe ledger is incomplete. Go on with --after ${lastPrinted}`);
  }
}

async function saveWorkbook(file: string, pages: Pages): Promise<void> {
  const { writeWorkbook } = await import("../workbook.js");
  const rows: Cell[][] = [];

  for await (const entries of pages) rows.push(...entries.map(cellsOf));

  await writeWorkbook(file, COLUMN_NAMES, rows);
  console.log(printable(`Wrote ${rows.length} ${rows.length === 1 ? "entry" : "entries"} to ${file}.`));
}

function formatOf({ csv, spreadsheet, json }: LedgerOptions): LedgerFormat {
  if (spreadsheet) return csvFormat(spreadsheetLines, BYTE_ORDER_MARK);
  if (csv) return csvFormat(csvLines);
  if (json) return JSON_LINES;
  return TEXT;
}

function csvFormat(toLines: (rows: Cell[][]) => string, start = ""): LedgerFormat {
  return {
    header: `${start}${COLUMN_NAMES.join(",")}\n`,
    lines: (entries) => toLines(entries.map(cellsOf)),
  };
}

function parseWorkbookName(file: string): string {
  if (/\.xlsx$/i.test(file)) return file;
  throw new InvalidArgumentError("It must name a file that ends with .xlsx.");
}

function readRange({ from, to, timeZone }: LedgerOptions) {
  if (timeZone !== undefined && from === undefined && to === undefined) {
    throw new UsageError("--time-zone is for --from and --to; the times that are printed are always UTC");
  }

  const zone = checkZone("--time-zone", timeZone ?? "UTC");
  const start = from === undefined ? undefined : readTime(from, { field: "--from", zone, edge: "start" });
  const end = to === undefined ? undefined : readTime(to, { field: "--to", zone, edge: "end" });
  if (start && end && end.time <= start.time) throw new UsageError("--to must not be before --from");

  printNotes([start?.note, end?.note].filter((note) => note !== undefined));
  return { startTime: start?.time, endTime: end?.time };
}

function describeEntry(entry: proto.LedgerEntry): string {
  const { sequence, time, currency, cents, balanceCents, playerId, name, gameId, operatorId, note } = entry;
  const won = entry.prizeId && ` won ${entry.prizeId}${entry.code && ` ${entry.code}`}`;
  const cause = gameId ? `${name}${won}, in game ${gameId}` : `by ${operatorId}${note && `: ${note}`}`;
  const amounts = [cents, balanceCents].map((amount) => formatMoney(amount, currency));
  const player = printable(`${playerId} (${cause})`);
  return textLine(String(sequence), formatMinute(time), currency, kindOf(entry), ...amounts, player);
}

function textLine(
  ...[sequence = "", time = "", currency = "", kind = "", change = "", balance = "", rest = ""]: string[]
): string {
  return [
    sequence.padStart(7),
    time.padEnd(16),
    currency.padEnd(8),
    kind.padEnd(10),
    change.padStart(10),
    balance.padStart(10),
    `${rest}\n`,
  ].join("  ");
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}
