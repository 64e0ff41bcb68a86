import { playEagerly } from "@ladders/client";
import { beforeAll, describe, expect, test } from "vitest";
import { chromiumPath } from "../browser/launch-chromium.js";
import { runningGame } from "../browser/scripted-game.js";
import { gameHash, visitors } from "../browser/visitor.js";
import { type DedicatedStack, startStack } from "../stack/index.js";
import { setTable, shortPayingGame } from "../support/table.js";

const MONEY = /prize|wallet|money|leader|\$/i;

describe.skipIf(!chromiumPath)("the page, with no guests and a budget for one prize", () => {
  let stack: DedicatedStack;
  beforeAll(async () => {
    stack = await startStack({
      env: { LADDERS_GUESTS: "off", LADDERS_PAYING_GAMES: "none", LADDERS_PRIZE_BUDGET_CENTS: "1" },
    });
    return stack.stop;
  });
  const visit = visitors(() => stack.webUrl);

  test("speaks of no money where no game pays", async () => {
    const table = await setTable(stack, { unlisted: true });
    const ann = await visit("", { token: table.players[0].token });
    const everything = () => ann.page.locator("body").textContent();

    await expect.poll(ann.text("Your games")).toContain("Ann and Ben");
    expect(await everything()).not.toMatch(MONEY);

    await ann.page.goto("/#/key");
    await ann.press("Sign out");
    expect(await everything()).not.toMatch(MONEY);
  });

  test("promises prizes only while they last, and keeps the way to those that were won", async () => {
    const [game] = stack.processes.game;
    game.env = { ...game.env, LADDERS_PAYING_GAMES: "all" };
    await game.restart();

    const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const ann = await visit("", { token: table.players[0].token });
    await expect.poll(ann.text()).toContain("Be first home for a prize");

    await Promise.all(table.players.map((player) => playEagerly(player, table.gameId)));
    await expect
      .poll(async () => (await stack.anonymous.game.getServerInfo({})).practiceReason)
      .toMatch(/spent/);

    await ann.follow("Wallet");
    await expect.poll(ann.text("Balance")).toContain("$1,010");
    await ann.follow("Play");
    await expect.poll(ann.text()).toContain("Be first home, then");
  });

  test("leads from an invitation to a token, and back to the table", async () => {
    const { gameId } = await setTable(stack, { seats: 1, start: false, unlisted: true });
    const ben = await visit(gameHash(gameId));

    await ben.follow("Sign in with a token");
    await expect
      .poll(ben.text())
      .toContain("This server takes no guests. To play, ask its owner for a token.");
    await ben.page.getByLabel("Paste it here").fill((await stack.newPlayer("Ben")).token);
    await ben.press("Use this token");
    await ben.press("Take a seat");

    await expect.poll(ben.seat("you")).toContain("Ben");
    expect(await ben.text("Waiting room")()).toMatch(/Start the gameAdd a bot$/);

    await ben.follow("Play");
    await expect.poll(ben.text()).toContain("Playing as BenPlay against botsQuick gameNew game");
  });

  test("reaches the oldest of many open tables, and lists no empty one", async () => {
    const oldest = await setTable(stack, { seats: 1, start: false });
    for (const seats of [1, 1, 1, 1, 0, 1, 1, 1, 1]) await setTable(stack, { seats, start: false });
    const { page } = await visit();
    const rows = page.getByRole("region", { name: "Open tables" }).getByRole("link");

    await page.getByRole("button", { name: "Show more" }).click();

    await expect.poll(() => rows.count()).toBe(9);
    expect(await rows.last().textContent()).toContain(`Table ${oldest.gameId.slice(0, 4)}`);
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
    await expect.poll(browser.text()).not.toContain("Not connected");
  });
});
