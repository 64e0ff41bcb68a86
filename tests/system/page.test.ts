import { beforeAll, describe, expect, test } from "vitest";
import { chromiumPath } from "../browser/launch-chromium.js";
import { runningGame } from "../browser/scripted-game.js";
import { gameHash, visitors } from "../browser/visitor.js";
import { type DedicatedStack, startStack } from "../stack/index.js";

describe.skipIf(!chromiumPath)("the page, on a server that takes no guests", () => {
  let stack: DedicatedStack;
  beforeAll(async () => {
    stack = await startStack({ env: { LADDERS_GUESTS: "off" } });
    return stack.stop;
  });
  const visit = visitors(() => stack.webUrl);

  test("asks for a key, takes one that the owner minted, and offers house bots", async () => {
    const ada = await visit();
    await ada.follow("Sign in with a player key");
    await ada.page.getByLabel("Paste it here").fill(await stack.mintToken({ name: "Ada" }));
    await ada.press("Use this key");
    await expect.poll(ada.text()).toContain("Playing as AdaPlay against botsQuick gameNew game");

    await ada.press("Quick game");
    await expect.poll(ada.seat("you")).toContain("Ada");
    expect(await ada.text("Waiting room")()).toMatch(/Start the gameAdd a bot$/);
  });

  test("misses nothing when the gateway is killed and game-service restarts", async () => {
    const { gameId, ada, ben } = await runningGame(stack, [
      [4, 4],
      [6, 6],
    ]);
    const browser = await visit(gameHash(gameId), { token: ada.token });
    await browser.press("Roll");
    await expect.poll(browser.text("Roll")).toContain("Waiting for Ben");

    const [gateway] = stack.processes.web;
    await gateway.stop("SIGKILL");
    await expect.poll(browser.text()).toContain("Not connected");
    await ben.game.roll({ gameId, moveNumber: 1 });
    await Promise.all([stack.processes.game[0].restart(), gateway.start()]);

    await expect.poll(browser.moves).toContain("Ben rolled 6 and moved to 6.");
    await browser.press("Roll");
    await expect.poll(browser.seat("you")).toContain("On 8 · 2 moves");
    expect(await browser.text()()).not.toContain("Not connected");
  });
});
