import { writeFile } from "node:fs/promises";
import type { Cell } from "@ladders/back-office/csv";
import writeExcelFile from "write-excel-file/node";

const COLUMN_WIDTH = 20;

// A workbook spells a character as _x0041_, so text that looks like that needs its underscore spelt too.
const BEFORE_ESCAPE = /_(?=x[\da-f]{4}_)/gi;

/** Writes an .xlsx file, in which each cell has its type, so that a spreadsheet has nothing to guess. */
export async function writeWorkbook(
  file: string,
  header: readonly string[],
  rows: readonly Cell[][],
): Promise<void> {
  const titles = header.map((value) => ({ value, fontWeight: "bold" as const }));
  const workbook = await writeExcelFile([titles, ...rows.map((row) => row.map(typedCell))], {
    columns: header.map(() => ({ width: COLUMN_WIDTH })),
    stickyRowsCount: 1,
    dateFormat: "yyyy-mm-dd hh:mm:ss",
  }).toBuffer();

  await writeFile(file, workbook).catch((error: Error) => {
    throw new Error(`can't write the workbook: ${error.message}`);
  });
}

function typedCell(cell: Cell) {
  // The default format would show 12 digits as a power of ten, and convert text once it has been edited.
  if (typeof cell === "number") return { value: cell, format: "0" };
  if (typeof cell === "string")
    return cell ? { value: cell.replace(BEFORE_ESCAPE, "_x005F_"), format: "@" } : null;
  return cell;
}
