import { once } from "node:events";
import { LaddersError, type proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import { type Command, Option } from "commander";
import { csvLine } from "../csv.js";
import { entryJson, kindOf } from "../ledger-entry.js";
import { checkZone, readTime } from "../local-time.js";
import { parseSequence } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions, MAX_PAGE_SIZE } from "../remote/server.js";
import { formatMinute, printable, printNotes } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `${OPERATOR_HELP}

Examples:
  ladders ledger --csv > ledger.csv
  ladders ledger --csv --after 1200 >> ledger.csv
  ladders ledger --csv --with-campaign --from 2027-03-01 --to 2027-03-31 --time-zone Europe/Paris`;

const JSON_LINES: LedgerFormat = {
  header: [],
  line: (entry) => JSON.stringify(entryJson(entry)),
};

const CSV: LedgerFormat = {
  header: ["sequence,time,kind,player_id,name,cents,balance_cents,game_id,request_id,operator_id,note"],
  line: (entry) =>
    csvLine([
      entry.sequence,
      entry.time?.toISOString() ?? "",
      kindOf(entry),
      entry.playerId,
      entry.name,
      entry.cents,
      entry.balanceCents,
      entry.gameId,
      entry.requestId,
      entry.operatorId,
      entry.note,
    ]),
};

const CSV_WITH_CAMPAIGN: LedgerFormat = {
  header: CSV.header.map((line) => `${line},campaign_id`),
  line: (entry) => `${CSV.line(entry)},${csvLine([entry.campaignId])}`,
};

// The columns have fixed widths, since the ledger is printed as it is read.
const TEXT: LedgerFormat = {
  header: [textLine("Entry", "Time (UTC)", "Kind", "Change", "Balance", "Player")],
  line(entry) {
    const { sequence, time, cents, balanceCents, playerId, name, gameId, operatorId, note } = entry;
    const cause = gameId ? `${name}, in game ${gameId}` : `by ${operatorId}${note && `: ${note}`}`;
    const amounts = [cents, balanceCents].map(formatCents);
    return printable(
      textLine(String(sequence), formatMinute(time), kindOf(entry), ...amounts, `${playerId} (${cause})`),
    );
  },
};

interface LedgerOptions extends ClientOptions {
  readonly csv?: boolean;
  readonly after?: number;
  readonly from?: string;
  readonly to?: string;
  readonly timeZone?: string;
  readonly withCampaign?: boolean;
}

interface LedgerFormat {
  readonly header: readonly string[];
  line(entry: proto.LedgerEntry): string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("--json", "print a line of JSON for each entry")
    .option("--after <sequence>", "go on after this entry, with no header", parseSequence)
    .option("--from <day>", "the first day, such as 2027-03-01")
    .option("--to <day>", "the last day, which is included")
    .option("--time-zone <zone>", "where those days begin, such as Europe/Paris (default: UTC)")
    .option("--with-campaign", "with --csv: add the column campaign_id")
    .action(printLedger);
}

function printLedger(options: LedgerOptions): Promise<void> {
  const format = formatOf(options);
  const range = readRange(options);

  return asOperator(options, async ({ prize }) => {
    let afterSequence = options.after ?? 0;
    let header = options.after === undefined ? format.header : [];

    while (true) {
      const { entries } = await prize
        .listLedgerEntries({ ...range, afterSequence, pageSize: MAX_PAGE_SIZE })
        .catch((error) => {
          if (!(error instanceof LaddersError) || afterSequence === (options.after ?? 0)) throw error;
          throw new Error(`${error.message}\nThe ledger is incomplete. Go on with --after ${afterSequence}`);
        });
      await write([...header, ...entries.map(format.line)]);

      const last = entries.at(-1);
      if (!last) return;
      afterSequence = last.sequence;
      header = [];
    }
  });
}

function formatOf({ csv, json, withCampaign }: LedgerOptions): LedgerFormat {
  if (csv) return withCampaign ? CSV_WITH_CAMPAIGN : CSV;
  if (json) return JSON_LINES;
  if (withCampaign) throw new UsageError("--with-campaign adds a column to --csv");
  return TEXT;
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

function textLine(
  ...[sequence = "", time = "", kind = "", change = "", balance = "", rest = ""]: string[]
): string {
  return [
    sequence.padStart(7),
    time.padEnd(16),
    kind.padEnd(10),
    change.padStart(10),
    balance.padStart(10),
    rest,
  ].join("  ");
}

async function write(lines: readonly string[]): Promise<void> {
  if (!process.stdout.write(lines.map((line) => `${line}\n`).join(""))) await once(process.stdout, "drain");
}
