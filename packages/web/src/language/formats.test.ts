import { expect, test } from "vitest";
import { asSentence } from "./formats.js";

test("a phrase becomes a sentence, and a sentence stays as it is", () => {
  expect(["closing time", "Sorry!"].map(asSentence)).toEqual(["Closing time.", "Sorry!"]);
});
