import { expect, test } from "vitest";
import { distinctNames } from "./distinct-names.js";

test.for([
  ["Ada,Ben", "Ada,Ben"],
  ["Dana,Ben,Dana", "Dana (1),Ben,Dana (2)"],
  ["Dana,dana\u200b", "Dana (1),dana\u200b (2)"],
  ["Zo\u00eb,Zoe\u0308", "Zo\u00eb (1),Zoe\u0308 (2)"],
  ["Dana,Dana,Dana (1)", "Dana (2),Dana (3),Dana (1)"],
  ["You,Ben", "You (1),Ben"],
])("%s are called %s", ([names, shown]) => {
  const players = names.split(",").map((name, index) => ({ playerId: `p${index}`, name }));

  expect([...distinctNames(players).values()].join()).toBe(shown);
});
