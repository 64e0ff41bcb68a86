import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { expectInSight } from "./expect-in-sight.js";
import { chromiumPath } from "./launch-chromium.js";
import { scriptedGame } from "./scripted-game.js";
import { gameHash, visitors } from "./visitor.js";

const stack = sharedStack();

const LAST_EVENT = ".commentary p:last-child";
const WHILE_PLAYED = [LAST_EVENT, ".seats", ".roll-panel .countdown"];

describe.skipIf(!chromiumPath)("a game of five, with long names and namesakes", () => {
  const visit = visitors(stack.webUrl);

  test("fits a phone either way up and a desktop, and says what is going on, from invitation to replay", async () => {
    const names = ["Dana", "Dana", "Alexandra Montgomery-Smythe", "W".repeat(40), "Eve"];
    const [dana, namesake, alexandra, wide, eve] = await Promise.all(names.map(stack.newPlayer));
    const slow = [1, 1, 2];
    const gameId = await scriptedGame(stack, [slow, [1, 2, 2], slow, slow, slow], { autoStartPlayers: 0 });
    const roll = (...players) => Promise.all(players.map((player) => player.game.roll({ gameId })));
    for (const player of [dana, namesake, alexandra, wide]) await player.game.joinGame({ gameId });

    const host = await visit(gameHash(gameId), { token: dana.token });
    await expect.poll(host.text("Waiting room")).toContain("isn't listed");
    await expectInSight(host, LAST_EVENT, ".seats");

    await host.press("Start the game");
    await expect.poll(host.text()).toContain("Others can still join with this link");
    await roll(dana, namesake, alexandra, wide);
    await roll(dana, alexandra, wide);
    await expect.poll(host.text("Roll")).toContain("Waiting for Dana (2)");

    const latecomer = await visit(gameHash(gameId));
    await latecomer.page.getByLabel("Your name").fill("Half a na");
    await expectInSight(latecomer, ...WHILE_PLAYED);

    await eve.game.joinGame({ gameId });
    await expect
      .poll(latecomer.text("Roll"))
      .toContain("Every seat is taken. You can watch, or find another game.");
    await expectInSight(latecomer, ...WHILE_PLAYED);
    await expect.poll(host.text()).toMatch(/Round 2.*Frozen for Eve/);
    expect(await host.text()()).not.toContain("Others can still join");

    await host.page.setViewportSize({ width: 360, height: 600 });
    const cutShort = await host.page
      .locator(".seat-name bdi")
      .evaluateAll((names) => names.map((name) => name.scrollWidth > name.clientWidth));
    expect(cutShort).toEqual([false, false, true, true, false]);
    const state = host.page.locator(".seat-state").first();
    expect(
      await state.evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
    ).toBeGreaterThanOrEqual(12);

    await roll(eve);
    await roll(eve);
    await roll(namesake);
    await expect.poll(host.text("Roll")).toContain("Your roll");
    await expectInSight(host, ...WHILE_PLAYED);

    await roll(dana, namesake, alexandra, wide, eve);
    await expect.poll(host.text("Result")).toMatch(/You lost. Dana \(2\) wins.*Paid to Dana \(2\)/);
    await expectInSight(host, ".replay");

    for (const step of ["Previous move", "Previous move", "Next move"]) await host.press(step);
    expect(await host.page.getByRole("slider").inputValue()).toBe("14");
    await expectInSight(host, ".replay", LAST_EVENT);
  });
});
