import { proto, signUp } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { expectAccessible } from "./expect-accessible.js";
import { chromiumPath } from "./launch-chromium.js";
import { runningGame, scriptedGame } from "./scripted-game.js";
import { campaignHash, gameHash, visitors } from "./visitor.js";

const stack = sharedStack();

const PHONE = { colorScheme: "light", viewport: { width: 360, height: 740 } };
const DESKTOP = { colorScheme: "dark", viewport: { width: 1280, height: 800 } };

describe.skipIf(!chromiumPath)("accessibility", () => {
  const visit = visitors(stack.webUrl);

  test("every screen passes axe and fits the window, on a light phone and a dark desktop", async () => {
    const ada = await visit();
    const { page } = ada;
    const devices = [PHONE, DESKTOP];
    async function check(expectedText) {
      // Each check starts on the device on which the last one ended.
      for (const { colorScheme, viewport } of devices.reverse()) {
        await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(viewport)]);
        await expectAccessible(ada, expectedText, colorScheme === "dark" ? ["color-contrast"] : undefined);
      }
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

    const operator = await stack.operator();
    const [playerId] = (await operator.game.getGame({ gameId })).game.winnerIds;
    const kind = proto.LedgerEntryKind.LEDGER_ENTRY_KIND_WITHDRAWAL;
    await operator.prize.adjustWallet({
      requestId: gameId,
      playerId,
      kind,
      cents: -2500,
      currency: "PLAY",
    });

    for (const [hash, text] of [
      ["#/wallet", "Withdrawal"],
      ["#/leaderboard", "$"],
      ["#/key", "Playing as"],
      ["#/", "Replay"],
      [gameHash("nosuchgame"), "There is no such game."],
    ]) {
      await open(hash);
      await check(text);
    }
  });

  test("a campaign's screens do too", async () => {
    const [guest, ben] = await Promise.all([signUp(stack.anonymous, "Gus"), stack.newPlayer("Ben")]);
    const { campaignId, lobby } = await openCampaign(stack, {
      title: "The Corner Shop's spring game",
      entriesPerDay: 1,
      endTime: new Date(Date.now() + 86_400_000),
    });
    const paused = await openCampaign(stack, { title: "W".repeat(100), paused: true });
    const invitedId = await lobby([], { invitedPlayerIds: [ben.playerId, "customer-1042"] });
    const visitor = await visit("#/key", { token: guest.token, colorScheme: "dark" });

    for (const [hash, text] of [
      [campaignHash(campaignId), "Guests can't enter"],
      [gameHash(invitedId), "there is no seat for you"],
      [`#token=${ben.token}&campaign=${paused.campaignId}`, "is paused"],
      [campaignHash(campaignId), "1 entry left"],
      ["#/key", "Sign out"],
      ["#token=cut-short", "Back to The Corner Shop"],
      [campaignHash("no-such-campaign"), "There is no such campaign."],
    ]) {
      await visitor.page.goto(`/${hash}`);
      await expectAccessible(visitor, text);
    }
  });

  test("a game can be started, played and left by keyboard alone", async () => {
    const ada = await visit();
    const { keyboard } = ada.page;
    async function tabTo(control) {
      while (!(await control.evaluate((element) => element === document.activeElement))) {
        await keyboard.press("Tab");
      }
    }

    await tabTo(ada.page.getByLabel("Your name"));
    await keyboard.type("Ada");
    await keyboard.press("Enter");

    await expect.poll(ada.text("Roll")).toContain("Your roll");
    await keyboard.press("Space");
    await expect.poll(ada.text()).toContain("Round 2");
    await tabTo(ada.button("Roll"));
    await expect.poll(() => ada.button("Roll").isEnabled()).toBe(true);
    await keyboard.press("Space");
    await expect.poll(ada.seat("you")).toContain("2 moves");

    for (const name of ["Leave this game", "Leave for good"]) {
      await tabTo(ada.button(name));
      await keyboard.press("Space");
    }
    await expect.poll(ada.text("Your games")).toMatch(/Ada, Rattle.*No winner/);
  });

  test("Space rolls after a click on the switch, and works the switch once Tab has led there", async () => {
    const { gameId, ada } = await runningGame(stack, [[1], [1]]);
    const { page, seat } = await visit(gameHash(gameId), { token: ada.token });
    const pathSwitch = page.getByLabel("Shortest path");

    await pathSwitch.click();
    await page.keyboard.press("Space");
    expect(await pathSwitch.isChecked()).toBe(true);
    await expect.poll(seat("Ada")).toContain("On 1 · 1 move");

    await pathSwitch.focus();
    for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
    expect(await pathSwitch.isChecked()).toBe(false);
  });
});
