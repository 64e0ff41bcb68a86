import { firefox } from "playwright-core";
import { describe, expect, test } from "vitest";
import { needProgram, sharedStack } from "../stack/index.js";
import { expectInSight } from "./expect-in-sight.js";
import { scriptedGame } from "./scripted-game.js";
import { gameHash, visitors } from "./visitor.js";

const stack = sharedStack();
const firefoxPath = needProgram("firefox-esr", "firefox");

describe.skipIf(!firefoxPath)("Firefox", () => {
  // This channel speaks WebDriver BiDi, and so drives a stock Firefox.
  const visit = visitors(stack.webUrl, () =>
    firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath }),
  );

  test("signs a guest up, plays a game to its prize, and checks the dice", async () => {
    const gameId = await scriptedGame(stack, [
      [3, 2],
      [1, 1],
    ]);
    const ben = await stack.newPlayer("Ben");
    // Firefox takes no media features from BiDi, so here the pieces really travel.
    const ada = await visit(gameHash(gameId), {
      colorScheme: undefined,
      reducedMotion: undefined,
      storageState: undefined,
    });
    await ada.takeSeat("Ada");
    await ben.game.joinGame({ gameId });

    await ada.press("Roll");
    await ben.game.roll({ gameId });
    await expect.poll(ada.seat("Ada")).toContain("On 55");
    await expectInSight(ada, ".seats", ".commentary p:last-child");

    await ada.press("Roll");
    await ben.game.roll({ gameId });
    await expect.poll(ada.text("Result")).toMatch(/You win!.*Paid to Ada\$1,010/);
    await ada.press("Check the dice");
    await expect.poll(ada.text("Dice check")).toContain("The moves check out.");
  });
});
