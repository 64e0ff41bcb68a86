import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { chromiumPath } from "./launch-chromium.js";
import { scriptedGame } from "./scripted-game.js";
import { gameHash, visitors } from "./visitor.js";

const stack = sharedStack();

describe.skipIf(!chromiumPath)("every screen", () => {
  const visit = visitors(stack.webUrl);

  test.for([
    { colorScheme: "light", viewport: { width: 360, height: 740 } },
    { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
  ])("passes axe and fits the window: $colorScheme, $viewport.width px", async (device) => {
    const ada = await visit("", device);
    const { page } = ada;
    await page.evaluate(axe.source);

    async function check(expectedText) {
      await expect.poll(ada.text()).toContain(expectedText);
      const { violations } = await page.evaluate(() =>
        globalThis.axe.run({ resultTypes: ["violations"], preload: false }),
      );
      const problems = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect(problems, expectedText).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), expectedText).toBe(
        device.viewport.width,
      );
    }
    const open = (hash) => page.evaluate((to) => location.assign(to), hash);

    await check("Your name");
    await open("#/new");
    await check("Who can join?");

    const gameId = await scriptedGame(stack, [[3, 2], [1, 1], [1], [1], [1]]);
    await open(gameHash(gameId));
    await check("Take a seat");
    await ada.takeSeat("W".repeat(40));
    await check("Add a bot");

    const others = await Promise.all(["Ben", "Cleo", "Dev", "Eve"].map((name) => stack.newPlayer(name)));
    const [ben, ...latecomers] = others;
    await ben.game.joinGame({ gameId });
    await ben.game.roll({ gameId });
    await page.getByLabel("Shortest path").check();
    await check("2 moves from the start");
    for (const player of latecomers) await player.game.joinGame({ gameId });
    await expect.poll(ada.seat("Eve")).toContain("Catching up");
    await check("Frozen for");

    for (const player of latecomers) await player.game.leaveGame({ gameId });
    await ada.press("Roll");
    await ada.press("Roll");
    await ben.game.roll({ gameId, wait: true });
    await ada.press("Check the dice");
    await check("Paid to");

    for (const [hash, text] of [
      ["#/wallet", "Won in 2 moves"],
      ["#/leaderboard", "$"],
      ["#/key", "Playing as"],
      ["#/", "Replay"],
      [gameHash("nosuchgame"), "There is no such game."],
    ]) {
      await open(hash);
      await check(text);
    }
  });
});
