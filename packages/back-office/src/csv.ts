import { stringify } from "#csv-stringify";

export type Cell = string | number | Date;

/** Without it, Excel reads a CSV file in its machine's own code page. */
export const BYTE_ORDER_MARK = "\ufeff";

const PLAIN_TEXT = /^(\w[\w.:-]*)?$/;

// A spreadsheet may also start a cell at a semicolon, and skips spaces and quotes before a formula's sign. The
// library's own `escape_formulas` looks only at a field's first character.
const BEFORE_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** What no spreadsheet takes for a number, a date, a truth value or a formula. */
const ONLY_WORDS = /^(?!(true|false)$)(\p{L}[\p{L}\p{M}_]*([ '.-][\p{L}\p{M}_]+)*)?$/iu;

// Excel's constants hold 255 characters. One also ends with each semicolon, so that no sign can follow that.
const CONSTANT = /[^;]{1,100};?|;/gu;

/** CSV lines for a program. Text gets an apostrophe wherever a spreadsheet would see a formula. */
export function csvLines(rows: Cell[][]): string {
  return stringify(rows, { cast: { string: guardedText, date: (time) => time.toISOString() } });
}

/** CSV lines whose cells a spreadsheet shows as they are. Quotes alone wouldn't keep it from converting them. */
export function spreadsheetLines(rows: Cell[][]): string {
  const date = (time: Date) => time.toISOString().slice(0, 19).replace("T", " ");
  return stringify(rows, { cast: { string: constantText, date } });
}

function guardedText(text: string) {
  // The library checks all its options again for each field that comes with one.
  return PLAIN_TEXT.test(text) ? text : { value: text.replace(BEFORE_FORMULA, "$1'"), quoted: true };
}

function constantText(text: string) {
  if (ONLY_WORDS.test(text)) return guardedText(text);

  const constants = text.match(CONSTANT)?.map((part) => `"${part.replaceAll('"', '""')}"`);
  return `=${constants?.join("&")}`;
}
