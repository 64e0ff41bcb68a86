import { MAX_MOVES, moveRules, practiceReason, STANDARD_RULES } from "@ladders/rules";
import { expect, test } from "vitest";
import { abandonCodeOf, practiceCodeOf } from "./reason-codes.js";

const STANDARD = {
  mode: "lockstep",
  boardSpec: {},
  boardSeed: "",
  rules: STANDARD_RULES,
  diceScripts: [],
  turnTimeoutMs: 120_000,
};

test.for([
  ["", {}, "all"],
  ["HOUSE_RULES", { rules: moveRules({ rollAgain: true }) }, "all"],
  ["PRIZES_OFF", { payPrizes: false }, "all"],
  ["TURN_BASED", { mode: "turnBased" }, "all"],
  ["CUSTOM_BOARD", { boardSpec: undefined }, "all"],
  ["BOARD_SEED", { boardSeed: "ours" }, "all"],
  ["MOVE_RULES", { rules: moveRules({ overshoot: "bounce" }) }, "all"],
  ["SCRIPTED_DICE", { diceScripts: [[1]] }, "all"],
  ["TURN_TIMEOUT", { turnTimeoutMs: 1000 }, "all"],
  ["SERVER_PAYS_NONE", {}, "none"],
  ["OPERATORS_ONLY", {}, "operator"],
])("the rules' reason for a practice game has the code '%s'", ([code, options, payingGames]) => {
  const reason = practiceReason({ ...STANDARD, ...options }, false, { turnTimeoutMs: 120_000, payingGames });

  expect(practiceCodeOf(reason ?? "")).toBe(code);
});

test("an abandoned game has the code of its reason, or was cancelled in an operator's own words", () => {
  const reasons = [`Nobody won in ${MAX_MOVES} moves`, "The campaign has ended", "closing time"];

  expect(reasons.map(abandonCodeOf)).toEqual(["TOO_MANY_MOVES", "CAMPAIGN_ENDED", "CANCELLED"]);
});
