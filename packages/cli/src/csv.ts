import { stringify } from "csv-stringify/sync";

const PLAIN_TEXT = /^(\w[\w.:-]*)?$/;

// A spreadsheet may also start a cell at a semicolon, and skips spaces and quotes before a formula's sign. The
// library's own `escape_formulas` looks only at a field's first character.
const BEFORE_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One CSV line. Text gets an apostrophe wherever a spreadsheet would see a formula. */
export function csvLine(values: readonly (string | number)[]): string {
  return stringify([values], { eof: false, cast: { string: textCell } });
}

function textCell(text: string) {
  return { value: text.replace(BEFORE_FORMULA, "$1'"), quoted: !PLAIN_TEXT.test(text) };
}
