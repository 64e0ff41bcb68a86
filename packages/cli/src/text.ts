// Text for a terminal.
import { hasControlCharacter } from "@ladders/rules";

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | number;
  readonly alignRight?: boolean;
}

/** Somebody's text with every control character replaced, so that it can't steer the terminal. */
export function printable(text: string): string {
  return [...text].map((character) => (hasControlCharacter(character) ? "\ufffd" : character)).join("");
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** Tells, apart from the output, how the input was understood. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) console.error(`note: ${printable(note)}`);
}

/** An indented line for each label and its value. */
export function formatFacts(facts: Readonly<Record<string, string | number>>): string[] {
  return Object.entries(facts).map(([label, value]) => `  ${label.padEnd(10)} ${printable(String(value))}`);
}

/** A heading and its indented lines, or nothing if there are no lines. */
export function formatSection(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

/** "1 move", "2 moves". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Ada", "Ada and Ben", "Ada, Ben and Cleo". */
export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

/** "2026-12-01 09:30", in UTC. */
export function formatMinute(time: Date | undefined): string {
  return time?.toISOString().slice(0, 16).replace("T", " ") ?? "";
}

export function quoteForShell(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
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
