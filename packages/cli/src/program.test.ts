import { expect, test } from "vitest";
import { COMMANDS, createProgram } from "./program.js";

test.each(COMMANDS)("the help lists %s as its module defines it", async (usage) => {
  const unloaded = await createProgram([]);
  const loaded = await createProgram(usage.split(" ").slice(0, 1));

  expect(loaded.helpInformation()).toBe(unloaded.helpInformation());
});
