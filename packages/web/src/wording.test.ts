import { expect, test } from "vitest";
import { asSentence } from "./wording.js";

test("a phrase becomes a sentence, and a sentence stays as it is", () => {
  expect(["closing time", "Sorry!"].map(asSentence)).toEqual(["Closing time.", "Sorry!"]);
});
