import { expect, test } from "vitest";
import { csvLines, spreadsheetLines } from "./csv.js";

test.for([
  ["Ada", "Ada"],
  ["", ""],
  [-250, "-250"],
  ['Ada "A", jr', '"Ada ""A"", jr"'],
  ["李", '"李"'],
  ["=1+1", `"'=1+1"`],
  ["+1", `"'+1"`],
  ["-1", `"'-1"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  ["  =1", `"'  =1"`],
  ["＝1", `"'＝1"`],
  ['x;=1;"=2', `"x;'=1;'""=2"`],
])("%j is written as %s", ([value, cell]) => {
  expect(csvLines([[1, value]])).toBe(`1,${cell}\n`);
});

test.for([
  ["Zoë O'Brien-李", "Zoë O'Brien-李"],
  ["", ""],
  [-250, "-250"],
  [new Date("2027-03-01T09:30:00.250Z"), "2027-03-01 09:30:00"],
  ["123456789012345678", '="123456789012345678"'],
  ["007", '="007"'],
  ["mar-1", '="mar-1"'],
  ["True", '="True"'],
  ["-pay_9", '="-pay_9"'],
  ["'a ", `="'a "`],
  ['"&A1&"', '="""&A1&"""'],
  ["a;;=1", '="a;"&";"&"=1"'],
  ["🎲".repeat(101), `="${"🎲".repeat(100)}"&"🎲"`],
])("for a spreadsheet, the field of %j holds %s", ([value, field]) => {
  const unquoted = spreadsheetLines([[value]])
    .slice(0, -1)
    .replace(/^"|"$/g, "")
    .replaceAll('""', '"');

  expect(unquoted).toBe(field);
});
