import { expect, test } from "vitest";
import { gameLink, LINKS, parseRoute } from "./routes.js";

test("every link leads to its screen", () => {
  for (const [screen, link] of Object.entries(LINKS)) expect(parseRoute(link)).toEqual({ screen });
  expect(parseRoute(gameLink("k3x9"))).toEqual({ screen: "game", gameId: "k3x9" });
});

test("a link that took a sentence's punctuation with it still finds its game", () => {
  expect(parseRoute("#/games/k3x9).")).toEqual({ screen: "game", gameId: "k3x9" });
});

test.for(["", "#", "#/games/", "#/constructor", "#%"])("'%s' leads to the lobby", (hash) => {
  expect(parseRoute(hash)).toEqual({ screen: "lobby" });
});
