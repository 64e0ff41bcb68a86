import { describe, expect, it } from "vitest";
import * as client from "./client.js";
import * as webClient from "./client-web.js";
import * as rules from "./rules.js";

const COMMON_CLIENT_NAMES = [
  "applyEvent",
  "fetchRecord",
  "followGame",
  "formatRecord",
  "LaddersError",
  "parseRecord",
  "playEagerly",
  "proto",
  "RecordError",
  "signIn",
  "signUp",
  "verifyRecord",
  "verifySoloGame",
  "watchGame",
];
const RULES_NAMES = [
  "analyzeBoard",
  "applyEvent",
  "BOARD_NAMES",
  "checkBoard",
  "createGame",
  "decide",
  "diceCommitment",
  "fairDice",
  "gameDice",
  "generateBoard",
  "movePiece",
  "moveRules",
  "namedBoard",
  "playMove",
  "prizeFor",
  "RuleError",
  "STANDARD_PRIZE_TABLE",
  "STANDARD_RULES",
  "solveBoard",
  "throwsOfStep",
];

// Other people's code imports these names. Add to the lists with care, and never take from them.
describe("the package", () => {
  it.each([
    ["ladders/client", client, [...COMMON_CLIENT_NAMES, "connect"]],
    ["ladders/client/web", webClient, [...COMMON_CLIENT_NAMES, "connectWeb"]],
    ["ladders/rules", rules, RULES_NAMES],
  ])("exports exactly its released names from %s", (_, entry, names) => {
    expect(Object.keys(entry).sort()).toEqual(names.toSorted());
  });
});
