import { expect, test } from "vitest";
import { parseCodes } from "./codes-file.js";

test.each([
  ["a list", "00A1\n00B2\n"],
  ["a list from Windows, with gaps", " 00A1 \r\n\r\n00B2"],
  ["a list with a heading", "Voucher code\n00A1\n00B2"],
  ["CSV", 'id,code,note\n1,00A1,"one,\ntwo"\n2,"00B2",'],
  ["semicolons under a title", "Vouchers\nMarch, 2027\n\nValue;Code\n2,50;00A1\n2,50;00B2\n;\n"],
  ["a spreadsheet's text cells", 'sep=|\nCode|Value\n="00A1"|1\n="00B2"|1'],
  ["two exports joined", "code\tvalue\n00A1\t1\ncode\tvalue\n00B2\t1"],
  ["a column by its heading", "Nr.,Barcode\n1,00A1\n2,00B2", { column: "barcode" }],
  ["a column by its number", "1,00A1\n2,00B2", { column: "2" }],
])("%s gives the codes", (_, text, options) => {
  expect(parseCodes(text, options).codes.map(({ code }) => code)).toEqual(["00A1", "00B2"]);
});

test.each([
  ["code\n", "has no codes"],
  ["1,00A1\n2,00B2", "line 1 has 2 columns"],
  ["code,coupon\nA1,B1", "several columns"],
  ["Barcode\n00A1\n00B2", 'line 1: "Barcode" looks like a heading'],
  ['note,code\n"one\ntwo",A1\nthree,', "line 4: this row has no code"],
  ["code\n4.00638E+12", "line 2: a spreadsheet has rounded"],
  ["00A1\n-----\n00B2", "line 2:"],
  ["00A1\n00B2\n2 codes exported", "line 3:"],
  ['code\n"00A1\n00B2', "line 2: a quotation mark"],
])("%j is refused: %s", (text, message) => {
  expect(() => parseCodes(text)).toThrow(message);
});

test("--no-header takes the first line for a code", () => {
  expect(parseCodes("COUPON\n00B2", { header: false }).codes).toHaveLength(2);
});
