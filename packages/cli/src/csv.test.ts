import { expect, test } from "vitest";
import { csvLine } from "./csv.js";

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
  expect(csvLine([1, value])).toBe(`1,${cell}`);
});
