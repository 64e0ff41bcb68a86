// Playwright needs a Firefox of its own build. Puppeteer drives the one that people have, over WebDriver BiDi.
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { needProgram, sharedStack } from "../stack/index.js";
import { hiddenAmong } from "./expect-in-sight.js";
import { scriptedGame } from "./scripted-game.js";

const stack = sharedStack();
const executablePath = needProgram("firefox-esr", "firefox");

test.skipIf(!executablePath)("in Firefox, at a phone's size, a guest plays a game to its prize", async () => {
  const gameId = await scriptedGame(stack, [
    [1, 1],
    [3, 2],
  ]);
  const ben = await stack.newPlayer("Ben");
  await ben.game.joinGame({ gameId });

  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 360, height: 600 },
    // The limit is the test's.
    timeout: 0,
    extraPrefsFirefox: {
      "network.proxy.type": 0,
      "fission.autostart": false,
      "dom.ipc.processPrelaunch.enabled": false,
    },
  });
  onTestFinished(() => browser.close());

  const [page] = await browser.pages();
  const errors = [];
  page.setDefaultTimeout(0);
  page.on("pageerror", (error) => errors.push(error));
  const text = () => page.evaluate(() => document.querySelector("main")?.textContent);
  const press = (selector) => page.locator(`${selector}:not([aria-disabled="true"])`).click();

  await page.goto(`${stack.webUrl}/#/games/${gameId}`);
  await press(".seat-offer button");
  await press(".roll");
  await ben.game.roll({ gameId });
  await expect.poll(text).toMatch(/Your roll.*On 55/);
  expect(await page.evaluate(hiddenAmong, [".board", ".seats", ".commentary", ".game-panel"])).toEqual([]);

  await press(".roll");
  await ben.game.roll({ gameId });
  await expect.poll(text).toMatch(/You win!.*Paid to .*\$1,010/);
  await press(".dice-check button");
  await expect.poll(text).toContain("The moves check out.");
  expect(errors).toEqual([]);
});
