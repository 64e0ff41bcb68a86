import { type Command, Option } from "commander";
import type { LedgerOptions } from "../operator/print-ledger.js";
import { wholeNumber } from "./board-options.js";
import { addClientCommand, OPERATOR_HELP } from "./client-command.js";

const HELP = `${OPERATOR_HELP}

Examples:
  ladders ledger --csv > ledger.csv
  ladders ledger --csv --after 1200 >> ledger.csv`;

export function addLedgerCommand(program: Command): void {
  addClientCommand(program, "ledger", "print the ledger, oldest entry first", HELP)
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("--json", "print a line of JSON for each entry")
    .option("--after <sequence>", "go on after this entry, with no header", wholeNumber(0, 2 ** 32 - 1))
    .action(async (options: LedgerOptions) => {
      const { printLedger } = await import("../operator/print-ledger.js");
      await printLedger(options);
    });
}
