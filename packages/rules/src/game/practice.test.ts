import { describe, expect, it } from "vitest";
import { moveRules, practiceReason, STANDARD_RULES } from "../index.js";

const STANDARD = {
  mode: "lockstep",
  boardSpec: {},
  boardSeed: "",
  rules: STANDARD_RULES,
  diceScripts: [],
  turnTimeoutMs: 120_000,
};

const reasonFor = (options, { operator = false, payingGames = "all" } = {}) =>
  practiceReason({ ...STANDARD, ...options }, operator, { turnTimeoutMs: 120_000, payingGames });

describe("whether a game pays", () => {
  it("is yes for a standard game, however its defaults are spelled out", () => {
    const spelledOut = {
      boardSpec: { size: 100, snakeCount: 8, ladderCount: 8 },
      rules: moveRules({ overshoot: "stay", diceFaces: 6 }),
      diceScripts: [[]],
      payPrizes: true,
    };

    expect([reasonFor({}), reasonFor(spelledOut)]).toEqual([undefined, undefined]);
    expect(reasonFor({ payPrizes: false })).toBe("Its creator turned prizes off");
  });

  describe.each([
    ["a custom board", { boardSpec: undefined }],
    ["a custom board", { boardSpec: { snakeCount: 0 } }],
    ["a chosen board seed", { boardSeed: "rich" }],
    ["custom move rules", { rules: moveRules({ singleJump: true }) }],
    ["scripted dice", { diceScripts: [[], [6]] }],
    ["a custom turn timeout", { turnTimeoutMs: 1000 }],
  ])("with %s", (part, options) => {
    it("is no, unless an operator asks", () => {
      expect(reasonFor(options, { operator: true })).toBe(`Games with ${part} pay no prizes`);
      expect(reasonFor({ ...options, payPrizes: true }, { operator: true })).toBeUndefined();
      expect(() => reasonFor({ ...options, payPrizes: true })).toThrow(
        expect.objectContaining({ reason: "NOT_ALLOWED" }),
      );
    });
  });

  it.each([
    { rules: moveRules({ rollAgain: true }) },
    { rules: moveRules({ entryRolls: [6] }) },
    { mode: "turnBased", tableRules: { bump: true, playForPlaces: false } },
    { mode: "turnBased", tableRules: { bump: false, playForPlaces: true } },
  ])("is never yes with a house rule, whoever asks (%#)", (options) => {
    expect(reasonFor(options)).toBe("Games with house rules pay no prizes");
    for (const operator of [false, true]) {
      expect(() => reasonFor({ ...options, payPrizes: true }, { operator })).toThrow(
        expect.objectContaining({ reason: "INVALID_REQUEST", metadata: { field: "pay_prizes" } }),
      );
    }
  });

  it("isn't asked of a lockstep game with table rules, unless they are all off", () => {
    expect(() => reasonFor({ tableRules: { bump: true, playForPlaces: false } })).toThrow(
      "table_rules are only for turn-based games",
    );
    expect(reasonFor({ tableRules: { bump: false, playForPlaces: false } })).toBeUndefined();
  });

  it("is never yes for a turn-based game", () => {
    expect(reasonFor({ mode: "turnBased" })).toBe("Games with turn-based play pay no prizes");
    expect(() => reasonFor({ mode: "turnBased", payPrizes: true }, { operator: true })).toThrow(
      "only for lockstep games",
    );
  });

  it("follows the server's switch, which asking doesn't override", () => {
    expect(reasonFor({ payPrizes: true }, { payingGames: "operator" })).toContain(
      "Only games that an operator creates",
    );
    expect(reasonFor({}, { payingGames: "operator", operator: true })).toBeUndefined();
    expect(reasonFor({ payPrizes: true }, { payingGames: "none", operator: true })).toBe(
      "This server pays no prizes",
    );
  });
});
