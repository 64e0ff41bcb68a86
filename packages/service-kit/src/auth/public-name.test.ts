import { nameProblem } from "@ladders/rules";
import { describe, expect, it } from "vitest";
import { publicName } from "./public-name.js";

const SUB = "auth0|123";

describe("the public name of a token's holder", () => {
  it.each([
    ["José 李雷", "José 李雷"],
    ["@ada", "@ada"],
    ["<b>Ada</b>", "<b>Ada</b>"],
    ["  Ada\r\n\tLovelace ", "Ada Lovelace"],
    ["\u202eA\u0000da\ud800", "Ada"],
    ["🐍".repeat(41), "🐍".repeat(40)],
    [`${"a".repeat(39)} b`, "a".repeat(39)],
    [`${"a".repeat(39)}🇳🇴`, "a".repeat(39)],
  ])("is tidied from %j", (claim, name) => {
    expect(publicName(claim, SUB)).toBe(name);
    expect(nameProblem(name)).toBeUndefined();
  });

  it.each([
    [undefined],
    [null],
    [7],
    [["Ada"]],
    [{ name: "Ada" }],
    [" \n"],
    ["\u200b\u3164"],
    ["ada@example.com"],
    ["Ada <ada@example.com>"],
    ["ada @ example.com"],
    ["ada＠example.com"],
    ["ada\u0000@example.com"],
    [`${"a".repeat(40)}@example.com`],
    [SUB],
    [` ${SUB}\n`],
  ])("is neutral for %j", (claim) => {
    expect(publicName(claim, SUB)).toMatch(/^Player \d{4}$/);
  });

  it("isn't the start of a long sub", () => {
    const sub = `https://id.example.com/users/${"7".repeat(40)}`;

    expect(publicName(sub, sub)).toMatch(/^Player \d{4}$/);
    expect(publicName(sub.slice(0, 40), sub)).toMatch(/^Player \d{4}$/);
  });

  it.each([
    ["ada.king", "ada.king@example.com"],
    ["ada.king", "Ada.King@example.com"],
    ["Ada.King", "ada.king@example.com"],
    ["Ada", "Ada@example.com"],
    ["a".repeat(50), `${"a".repeat(50)}@example.com`],
  ])("isn't %s, the first half of the address %s", (claim, address) => {
    expect(publicName(claim, SUB, [address])).toMatch(/^Player \d{4}$/);
    expect(publicName(claim, address)).toMatch(/^Player \d{4}$/);
  });

  it.each(["Ada", "Ada King", "ad"])(
    "may be %s beside the id ada and the address ada@example.com",
    (name) => {
      expect(publicName(name, "ada", ["ada@example.com", undefined, 7])).toBe(name);
    },
  );

  it("stays the same for one user with no name, and differs from the next one's", () => {
    expect(publicName(undefined, SUB)).toBe(publicName("", SUB));
    expect(publicName(undefined, SUB)).not.toBe(publicName(undefined, "auth0|124"));
  });
});
