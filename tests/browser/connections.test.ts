import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { chromiumPath, PLAIN_HTTP_HOST } from "./launch-chromium.js";
import { runningGame } from "./scripted-game.js";
import { gameHash, openTab, visitors } from "./visitor.js";

const stack = sharedStack();

/** Counts the watches that a browser has open. */
function countStreams(context) {
  const open = new Set();
  context.on("request", (request) => request.url().endsWith("/WatchGame") && open.add(request));
  context.on("requestfinished", (request) => open.delete(request));
  context.on("requestfailed", (request) => open.delete(request));
  return () => open.size;
}

/** Headless Chromium never hides a tab, so this tells the page what a real one would. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

describe.skipIf(!chromiumPath)("a browser's six connections", () => {
  const visit = visitors(stack.webUrl);

  test("serve eight visible tabs, on plain http too", async () => {
    const { gameId, ada } = await runningGame(stack, [[4], [1]]);
    const url = stack.webUrl.replace("127.0.0.1", PLAIN_HTTP_HOST);
    const { context } = await visit("#/key", { token: ada.token, url });
    const streams = countStreams(context);

    const tabs = [];
    while (tabs.length < 8) {
      tabs.push(await openTab(context, gameHash(gameId)));
      await expect.poll(tabs.at(-1).text("Roll")).toContain("Your roll");
    }
    await expect.poll(streams).toBe(3);

    await tabs[0].press("Roll");
    for (const tab of tabs) await expect.poll(tab.seat("Ada")).toContain("On 4");
    await expect.poll(streams).toBe(3);
  });

  test("aren't held by bots, nor by a hidden tab, whose bots play on", async () => {
    const ada = await visit();
    const streams = countStreams(ada.context);
    await ada.press("Play against bots");
    await expect.poll(ada.seat("Rung")).toContain("Rolled");
    expect(streams()).toBe(1);

    await setHidden(ada.page, true);
    await expect.poll(streams).toBe(0);
    const elsewhere = stack.anonymous.withToken(await ada.page.evaluate(() => localStorage["ladders.token"]));
    for (const moveNumber of [1, 2])
      await elsewhere.game.roll({ gameId: ada.gameId(), moveNumber, wait: true });
    await expect.poll(ada.seat("Rung")).toContain("3 moves");
    expect(await ada.page.title()).toBe("Your roll · Ladders");

    await setHidden(ada.page, false);
    await expect.poll(streams).toBe(1);
    await ada.follow("Wallet");
    await expect.poll(streams).toBe(0);
  });
});
