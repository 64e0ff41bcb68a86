import { expect, it } from "vitest";
import { misspeltSettings } from "./setting-names.js";

it.each([
  ["LADDERS_PRIZE_BUDGET_CENT", "LADDERS_PRIZE_BUDGET_CENTS"],
  ["LADDER_PRIZE_BUDGET_CENTS", "LADDERS_PRIZE_BUDGET_CENTS"],
  ["ladders_guests", "LADDERS_GUESTS"],
  ["LADDERS_GUESTS ", "LADDERS_GUESTS"],
  ["LADDERS_TURN_TIMEOUT_SECONDS", "LADDERS_TURN_TIMEOUT_MS"],
])("%j is taken for %s", (name, nearest) => {
  expect(misspeltSettings({ [name]: "hunter2" })).toEqual([
    `"${name}" isn't a setting, and is ignored; the nearest is ${nearest}`,
  ]);
});

it("a value that has slipped into a name isn't shown", () => {
  const [warning] = misspeltSettings({ "LADDERS_TOKEN_SECRET: hunter2": "=" });

  expect(warning).toMatch(/^"LADDERS_TOKEN_SECRET:\.\.\." isn't a setting/);
});

it("what the command, Compose, the tests or other programs set is no misspelling", () => {
  const env = {
    LADDERS_TOKEN: "a",
    LADDERS_GAME_2_PORT: "7412",
    LADDERS_TEST_WEB_URL: "a",
    LADDERS_GAME_SERVICE_HOST: "a",
    LADDERS_GAME_PORT_7402_TCP_ADDR: "a",
    LADDERS_REDIS_PORT: "tcp://192.0.2.1:6379",
    LADDERS_EMPTY: "",
    REDIS_URL: "a",
  };

  expect(misspeltSettings(env)).toEqual([]);
});
