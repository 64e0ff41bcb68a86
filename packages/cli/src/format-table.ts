import { printable } from "./printable.js";

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | number;
  readonly alignRight?: boolean;
}

/** A header and a line for each row. Put names last, since some scripts are wider than their length. */
export function formatTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const padded = columns.map(({ title, cell, alignRight }) => {
    const texts = [title, ...rows.map((row) => printable(String(cell(row))))];
    const width = texts.reduce((widest, text) => Math.max(widest, text.length), 0);
    return texts.map((text) => (alignRight ? text.padStart(width) : text.padEnd(width)));
  });

  const line = (index: number) =>
    padded
      .map((texts) => texts[index])
      .join("  ")
      .trimEnd();
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index)).join("\n");
}
