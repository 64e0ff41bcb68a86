import { type Command, Option } from "commander";
import type { LedgerOptions } from "../operator/print-ledger.js";
import { wholeNumber } from "./board-options.js";
import { addClientCommand } from "./client-command.js";

const HELP = `
It calls with LADDERS_TOKEN, or else with an operator's token minted from the server's secret
(LADDERS_TOKEN_SECRET, or the one in LADDERS_DATA_DIR).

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
