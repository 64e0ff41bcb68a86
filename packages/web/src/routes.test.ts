import { expect, test } from "vitest";
import { campaignLink, gameLink, LINKS, parseRoute, parseSiteLink } from "./routes.js";

test("every link leads to its screen", () => {
  for (const [screen, link] of Object.entries(LINKS)) expect(parseRoute(link)).toEqual({ screen });
  expect(parseRoute(gameLink("k3x9"))).toEqual({ screen: "game", gameId: "k3x9" });
  expect(parseRoute(campaignLink("spring-26"))).toEqual({ screen: "campaign", campaignId: "spring-26" });
});

test("a link that took a sentence's punctuation with it still finds its game", () => {
  expect(parseRoute("#/games/k3x9).")).toEqual({ screen: "game", gameId: "k3x9" });
});

test.for(["", "#", "#/games/", "#/constructor", "#%"])("'%s' leads to the lobby", (hash) => {
  expect(parseRoute(hash)).toEqual({ screen: "lobby" });
});

test.for([
  ["#token=a.b.c&campaign=spring", "a.b.c", "#/campaigns/spring"],
  ["#campaign=spring&token=a.b.c%0A", "a.b.c", "#/campaigns/spring"],
  ["#/?token=a.b.c", "a.b.c", undefined],
  ["#campaign=spring", undefined, "#/campaigns/spring"],
  ["#token=a.b.c&campaign=spring&return_to=%2Fgames%2Fk3x9", "a.b.c", "#/games/k3x9"],
  ["#token=a.b.c&return_to=https://elsewhere.example/", "a.b.c", undefined],
  ["#token=&campaign=", "", undefined],
])("a site's link %s is read", ([hash, token, destination]) => {
  expect(parseSiteLink(hash)).toMatchObject({ token, destination });
});

test.for([
  ["#campaign=spring&embed=1&lang=de", { embeddedId: "spring", language: "de" }],
  ["#campaign=spring", { embeddedId: "", language: undefined }],
  // As from a sign-in, which must not lead out of an embedded campaign.
  ["#token=a.b.c&return_to=/wallet", { embeddedId: undefined }],
])("%s says what is embedded, and in which language", ([hash, fields]) => {
  expect(parseSiteLink(hash)).toMatchObject(fields);
});

test.for(["", "#/", "#/games/token", "#/campaigns/spring"])("'%s' is no site's link", (hash) => {
  expect(parseSiteLink(hash)).toBeUndefined();
});
