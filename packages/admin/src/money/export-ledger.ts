import { formatCount } from "@ladders/back-office/counts";
import { BYTE_ORDER_MARK, csvLines, spreadsheetLines } from "@ladders/back-office/csv";
import { type LedgerRange, ledgerPages } from "@ladders/back-office/ledger-pages";
import { COLUMN_NAMES, cellsOf, MAX_ROWS } from "@ladders/back-office/ledger-rows";
import { InputError } from "@ladders/board-input";
import type { LaddersClient } from "@ladders/client/web";

interface Export {
  readonly range: LedgerRange;
  readonly isForSpreadsheet: boolean;
  readonly signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** The whole CSV file, or none: a file that was cut short would pass for the ledger. */
export async function exportLedger(
  { staff, prize }: LaddersClient,
  { range, isForSpreadsheet, signal, onProgress }: Export,
): Promise<{ file: Blob; count: number }> {
  const { count: total } = await staff.countLedgerEntries(range, { signal });
  checkFits(total);

  const toLines = isForSpreadsheet ? spreadsheetLines : csvLines;
  const parts = [new Blob([isForSpreadsheet ? BYTE_ORDER_MARK : "", COLUMN_NAMES.join(","), "\n"])];
  let count = 0;

  for await (const entries of ledgerPages(prize, range, { signal })) {
    count += entries.length;
    // The ledger grows while it is read.
    checkFits(count);
    parts.push(new Blob([toLines(entries.map(cellsOf))]));
    onProgress(count, Math.max(count, total));
  }
  return { file: new Blob(parts, { type: "text/csv" }), count };
}

function checkFits(count: number): void {
  if (count <= MAX_ROWS) return;

  throw new InputError(
    `That is ${formatCount(count)} ledger entries, and a spreadsheet takes ${formatCount(MAX_ROWS)}. ` +
      "Choose fewer days, or one campaign's winners. The command `ladders ledger --csv` has no limit.",
  );
}
