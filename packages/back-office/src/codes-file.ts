// Reads voucher codes from the text or CSV file that a voucher system exports. A wrong code is given to a winner, so
// whatever may not be one stops the reading.
import { InputError, quoted, throwProblems } from "@ladders/board-input";
import { hasControlCharacter } from "@ladders/rules";
import Papa from "papaparse";

export const MAX_CODES_FILE_BYTES = 200_000_000;

const MAX_CODE_LENGTH = 255;
const MAX_TITLE_ROWS = 20;
const DELIMITERS = ["\t", ";", ",", "|"];

const HEADING =
  /^((voucher|coupon|promo|promotion|discount|gift ?card|gutschein)[ _-]?)?codes?$|^(voucher|coupon)s?$/i;
/** A total, a rule of dashes, or Markdown's fence. */
const NO_CODE = /^(sub)?totals?:?$|^[^\p{L}\p{N}]+$|^```/iu;
const ROUNDED_NUMBER = /^\d([.,]\d+)?e\+\d+$/i;

const FLAGS = { column: "--column", noHeader: "--no-header" };

export interface CodesOptions {
  /** The heading of the column that has the codes, or its number from 1. */
  readonly column?: string | undefined;
  /** False if the first line is a code, whatever it looks like. */
  readonly header?: boolean | undefined;
  /** What a refusal calls the ways to set those two. Default: the command's flags. */
  readonly controls?: typeof FLAGS;
}

export interface WrittenCode {
  readonly code: string;
  readonly line: number;
}

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

export function parseCodes(
  text: string,
  options: CodesOptions = {},
): { codes: WrittenCode[]; notes: string[] } {
  const rows = parseRows(text);
  const { header, column } = findColumn(rows, options);
  const notes =
    header && header !== rows[0] ? [`the lines above the heading on line ${header.line} are left out`] : [];

  // Files that were joined repeat their header.
  const codes = rows
    .filter(({ line, cells }) => !header || (line > header.line && cells[column] !== header.cells[column]))
    .map(({ line, cells }) => ({ line, code: cells[column] ?? "" }));
  if (codes.length === 0) throw new InputError("the file has no codes");

  if (!header && options.header !== false) checkFirstIsCode(codes, options);
  const spacedCount = codes.filter(({ code }) => /\s/.test(code)).length;
  throwProblems(
    codes.flatMap(({ code, line }) => {
      const problem = problemOf(code, spacedCount > codes.length / 2);
      return problem ? `line ${line}: ${problem}` : [];
    }),
  );

  const lengths = new Set(codes.map(({ code }) => code.length));
  if (lengths.size > 1 && codes.every(({ code }) => /^[1-9]\d*$/.test(code))) {
    notes.push(
      "the codes are numbers of different lengths; check that no spreadsheet has dropped their leading zeros",
    );
  }
  return { codes, notes };
}

/** The rows that aren't empty. */
function parseRows(written: string): Row[] {
  const [, named] = /^"?sep=(.)"?\s*$/im.exec(written.slice(0, 10).split(/[\r\n]/)[0] ?? "") ?? [];
  const text = written.replace(/\r\n?/g, "\n").replace(/^"?sep=.*/i, "");

  const sample = text.split("\n", 5 * MAX_TITLE_ROWS).map((line) => line.replace(/"[^"]*"/g, ""));
  const linesWith = (delimiter: string) => sample.filter((line) => line.includes(delimiter)).length;
  const delimiter =
    named ?? DELIMITERS.reduce((best, each) => (linesWith(each) > linesWith(best) ? each : best));

  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  let nextLine = 1;
  const rows = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join("").split("\n").length;
    return { line, cells: cells.map(cleanCell) };
  });

  const [error] = errors;
  if (error)
    throw new InputError(
      `line ${rows[error.row ?? 0]?.line}: a quotation mark is out of place, or never closed`,
    );
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** Exports write ="0042" to keep a spreadsheet from making a number of it. A space before a quote hides that from CSV. */
function cleanCell(cell: string): string {
  return cell
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .trim()
    .replace(/^=?"(.*)"$/, "$1");
}

function findColumn(
  rows: readonly Row[],
  { column: given, header: hasHeader = true, controls = FLAGS }: CodesOptions,
): { header?: Row; column: number } {
  const number = /^[1-9]\d*$/.test(given ?? "") ? Number(given) : undefined;
  const isHeading = (cell: string) =>
    given === undefined || number ? HEADING.test(cell) : cell.toLowerCase() === given.trim().toLowerCase();

  const headingsIn = ({ cells }: Row) =>
    cells.flatMap((cell, index) => (isHeading(cell) && (!number || index === number - 1) ? index : []));
  // A title may read like a heading, but has no cells beside it.
  const widthOf = ({ cells }: Row) => cells.filter(Boolean).length;
  const candidates = hasHeader
    ? rows.slice(0, MAX_TITLE_ROWS).filter((row) => headingsIn(row).length > 0)
    : [];
  const header = candidates.find((row) => widthOf(row) > 1) ?? candidates[0];

  if (header) {
    const [column = 0, rival] = headingsIn(header);
    if (rival === undefined) return { header, column };
    throw new InputError(
      `line ${header.line}: several columns may have the codes; choose one with ${controls.column}`,
    );
  }
  if (number) return { column: number - 1 };
  if (given !== undefined) throw new InputError(`no column has the heading ${quoted(given)}`);

  const wide = rows.find((row) => widthOf(row) > 1);
  if (!wide) return { column: rows[0]?.cells.findIndex(Boolean) ?? 0 };
  throw new InputError(
    `line ${wide.line} has ${widthOf(wide)} columns, and none is headed "code"; give the heading or the number of the right one with ${controls.column}`,
  );
}

/** A heading that we don't know shows by differing from all the codes under it. */
function checkFirstIsCode(
  [first, ...others]: readonly WrittenCode[],
  { controls = FLAGS }: CodesOptions,
): void {
  if (!first || others.length === 0) return;

  const standsOut = (trait: RegExp) =>
    others.every(({ code }) => trait.test(code) !== trait.test(first.code));
  const isWords = !/\d/.test(first.code) && [/\d/, /\p{Ll}/u].some(standsOut);
  if (!isWords) return;

  throw new InputError(
    `line ${first.line}: ${quoted(first.code)} looks like a heading. If it is, give it with ${controls.column}; if it is a code, add ${controls.noHeader}`,
  );
}

function problemOf(code: string, codesHaveSpaces: boolean): string | undefined {
  if (code === "") return "this row has no code; fill it in, or remove the row";
  if (code.length > MAX_CODE_LENGTH) return `a code has at most ${MAX_CODE_LENGTH} characters`;
  if (hasControlCharacter(code)) return "a code can't hold a line break or another control character";
  if (ROUNDED_NUMBER.test(code))
    return `a spreadsheet has rounded this code to ${code}; export the codes again, as text`;
  if (NO_CODE.test(code) || (/\s/.test(code) && !codesHaveSpaces)) {
    return `${quoted(code)} doesn't look like the other codes; remove it`;
  }
  return undefined;
}
