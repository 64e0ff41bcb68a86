// A spreadsheet may also start a cell at a semicolon, and skips spaces and quotes before a formula's sign.
const BEFORE_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One CSV line. Text gets an apostrophe wherever a spreadsheet would see a formula. */
export function csvLine(values: readonly (string | number)[]): string {
  return values.map((value) => (typeof value === "number" ? value : quote(value))).join(",");
}

function quote(text: string): string {
  if (/^(\w[\w.:-]*)?$/.test(text)) return text;
  return `"${text.replace(BEFORE_FORMULA, "$1'").replaceAll('"', '""')}"`;
}
