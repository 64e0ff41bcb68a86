import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pseudoCatalogueModule } from "../../packages/web/src/language/testing/pseudo-catalogue.js";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { chromiumPath } from "./launch-chromium.js";
import { scriptedGame } from "./scripted-game.js";
import { openSureSoloCampaign } from "./solo-campaign.js";
import { campaignHash, gameHash, visitors } from "./visitor.js";

const stack = sharedStack();
const ASSETS = new URL("../../dist/web/assets/", import.meta.url);

/** Serves the page as if it had been built with a Greek catalogue in the Spanish one's place. */
async function addPseudoLanguage(context) {
  for (const name of readdirSync(ASSETS).filter((each) => each.endsWith(".js"))) {
    const code = readFileSync(new URL(name, ASSETS), "utf8");
    const body = name.startsWith("es-")
      ? pseudoCatalogueModule()
      : code.replace("catalogues/es.ts", "catalogues/el.ts");
    if (body !== code)
      await context.route(`**/${name}`, (route) => route.fulfill({ contentType: "text/javascript", body }));
  }
}

/** Runs in the page. Names and titles are in <bdi>, and the lobby lists those of other tests' players. */
function findFaults() {
  const others = "bdi, code, .brand, [lang]:not(html), style, .game-list, .piece-shape";
  const elements = [...document.querySelectorAll("#app *")].filter((each) => !each.closest(others));

  const texts = elements.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...["aria-label", "aria-valuetext", "placeholder", "title", "alt"].map(
      (name) => element.getAttribute(name) ?? "",
    ),
  ]);
  const latin = [...texts, document.title].filter((text) =>
    /[a-z]{2}/i.test(text.replace(/Ladders$|ταβλετα \w{4}/g, "")),
  );

  const spilling = elements.filter((element) => {
    const { overflowX, display } = getComputedStyle(element);
    if (!(element instanceof HTMLElement) || display === "inline" || overflowX !== "visible") return false;
    return (
      element.matches("button, a, p, h1, h2, label, li, summary") &&
      element.scrollWidth > element.clientWidth + 1
    );
  });
  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  const outside = isTooWide ? elements.filter((each) => each.getBoundingClientRect().right > innerWidth) : [];

  return [
    ...latin,
    ...[...spilling, ...outside].map(({ outerHTML }) => outerHTML.slice(0, 100)),
    ...(isTooWide ? ["too wide"] : []),
  ];
}

describe.skipIf(!chromiumPath)("a further language, with long words", () => {
  const visit = visitors(stack.webUrl);

  test("leaves no text in English, and nothing wider than a phone", async () => {
    const [ada, ben] = await Promise.all(["Άννα", "Βάσω"].map(stack.newPlayer));
    const terms = {
      title: "Καφές",
      entriesPerDay: 2,
      conditions: { version: "1", url: "https://shop.example/" },
    };
    const [tables, solo, gameId] = await Promise.all([
      openCampaign(stack, { ...terms, endTime: new Date(Date.now() + 86_400_000) }),
      openSureSoloCampaign(stack, [String(Date.now())], terms),
      scriptedGame(stack, [
        [3, 2],
        [1, 1],
      ]),
    ]);
    const options = { token: ada.token, locale: "el-GR" };
    const { page } = await visit("#/device", { ...options, prepare: addPseudoLanguage });

    const click = (selector) => page.locator(selector).first().click();
    const open = (hash) => page.evaluate((to) => location.assign(to), hash);
    async function check(selector) {
      await page.locator(selector).first().waitFor();
      expect.soft(await page.evaluate(findFaults), selector).toEqual([]);
    }

    await click("summary");
    await check(".preview");
    await click(".start");
    await click(".roll");
    await check(".commentary p:nth-child(2)");

    await open("#/new");
    await check(".start");

    await open(gameHash(gameId));
    await check(".seat-offer");
    await click(".seat-offer button");
    await check(".waiting-room .button-row");
    await ben.game.joinGame({ gameId });
    await ben.game.roll({ gameId });
    await check(".roll");
    for (const player of [ada, ada, ben]) await player.game.roll({ gameId });
    await click(".dice-check button");
    await check(".receipt");

    await open(campaignHash(tables.campaignId));
    await check(".campaign .enter");
    await click(".check input");
    await click(".enter");
    await check(".waiting-room");

    await open(campaignHash(solo.campaignId));
    await check(".solo .enter");
    await click(".check input");
    await click(".enter");
    await check(".solo-games li");

    for (const [hash, selector] of [
      ["#/wallet", ".rows li"],
      ["#/leaderboard", "ol li"],
      ["#/key", ".secret"],
      ["#/", ".last-campaign"],
      [campaignHash("none"), ".error"],
    ]) {
      await open(hash);
      await check(selector);
    }
  });
});
