import { once } from "node:events";
import { LaddersError, proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import { type Command, Option } from "commander";
import { csvLine } from "../csv.js";
import { wholeNumber } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions, MAX_PAGE_SIZE } from "../remote/server.js";
import { formatMinute, printable } from "../text.js";

const HELP = `${OPERATOR_HELP}

Examples:
  ladders ledger --csv > ledger.csv
  ladders ledger --csv --after 1200 >> ledger.csv`;

const JSON_LINES: LedgerFormat = {
  header: [],
  line: (entry) => JSON.stringify({ ...entry, kind: proto.ledgerEntryKindToJSON(entry.kind) }),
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
}

interface LedgerFormat {
  readonly header: readonly string[];
  line(entry: proto.LedgerEntry): string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("--json", "print a line of JSON for each entry")
    .option("--after <sequence>", "go on after this entry, with no header", wholeNumber(0, 2 ** 32 - 1))
    .action(printLedger);
}

function printLedger(options: LedgerOptions): Promise<void> {
  const format = options.csv ? CSV : options.json ? JSON_LINES : TEXT;

  return asOperator(options, async ({ prize }) => {
    let afterSequence = options.after ?? 0;
    let header = options.after === undefined ? format.header : [];

    while (true) {
      const { entries } = await prize
        .listLedgerEntries({ afterSequence, pageSize: MAX_PAGE_SIZE })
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

function kindOf({ kind }: proto.LedgerEntry): string {
  return proto.ledgerEntryKindToJSON(kind).replace("LEDGER_ENTRY_KIND_", "");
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
