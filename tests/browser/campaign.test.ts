import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign, TOP_PRIZE_CENTS } from "../support/campaign.js";
import { chromiumPath } from "./launch-chromium.js";
import { campaignHash, gameHash, visitors } from "./visitor.js";

const stack = sharedStack();
const DAY_MS = 24 * 3_600_000;

describe.skipIf(!chromiumPath)("a campaign's screen", () => {
  const visit = visitors(stack.webUrl);

  async function customerAt(campaignId, options = {}) {
    const player = await stack.newPlayer("Ada");
    return { player, ...(await visit(`#token=${player.token}&campaign=${campaignId}`, options)) };
  }

  test("takes a customer from a link to a seat and back, and leaves their token in no address", async () => {
    const { campaignId } = await openCampaign(stack, { title: "<b>Spring</b>", entriesPerDay: 2 });
    const ada = await customerAt(campaignId);
    await expect
      .poll(ada.text("Campaign"))
      .toMatch(/^<b>Spring<\/b>Win up to \$110You have 2 entries left today.Play as AdaPlaying as Ada$/);
    expect(await ada.text("Prizes")()).toMatch(/fewest moves\$110.*1 extra move\$30Any other win\$10$/);
    expect(await ada.text("Prizes")()).toContain("never against a bot");

    const devTools = await ada.context.newCDPSession(ada.page);
    const { entries } = await devTools.send("Page.getNavigationHistory");
    expect(entries.map(({ url }) => url)).toEqual([
      "about:blank",
      `${stack.webUrl}/${campaignHash(campaignId)}`,
    ]);

    await ada.page.reload();
    await ada.press("Play as Ada");
    await expect.poll(ada.seat("you")).toContain("Ada");
    expect(await ada.text("Waiting room")()).toMatch(
      /If nobody does in (30:00|29:\d\d), or you leave, your entry comes back/,
    );

    await ada.follow("Play");
    await ada.follow("Back to <b>Spring</b>");
    await ada.follow("Back to your game");
    await ada.press("Leave this game");
    await expect.poll(ada.text()).toMatch(/your entry has come back.*You have 2 entries left today/);
  });

  test("follows a game, and says when the next entry comes", async () => {
    const campaign = await openCampaign(stack, { entriesPerDay: 1 });
    const gameId = await campaign.lobby([
      [6, 6],
      [1, 1],
    ]);
    const [player, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Ben")]);
    const ada = await visit(gameHash(gameId), { token: player.token, timezoneId: "UTC", locale: "en-US" });
    await expect.poll(ada.text()).toContain("A seat counts as an entry");
    await ada.press("Take a seat as Ada");
    await expect.poll(ada.seat("you")).toContain("Ada");
    await ben.game.joinGame({ gameId });
    await ben.game.startGame({ gameId });
    for (const each of [player, ben, player, ben]) await each.game.roll({ gameId });

    await ada.follow("Back to the campaign");

    await expect
      .poll(ada.text("Campaign"))
      .toMatch(/You have no entry left today. Your next comes on \w+ \d+, \d+, 12:00.AM\./);
    expect(await ada.button(/^Play/).count()).toBe(0);
  });

  test("says why it is closed, and opens by itself", async () => {
    const now = Date.now();
    const ada = await visit("", { token: (await stack.newPlayer()).token });
    const open = (campaignId) => ada.page.goto(`/#campaign=${campaignId}`);

    const spent = await openCampaign(stack, { budgetCents: 2 * TOP_PRIZE_CENTS });
    const gameId = await spent.lobby([
      [6, 6],
      [1, 1],
    ]);
    const [ben, cleo] = await Promise.all([stack.newPlayer("Ben"), stack.newPlayer("Cleo")]);
    for (const each of [ben, cleo]) await each.game.joinGame({ gameId });
    await ben.game.startGame({ gameId });
    for (const each of [ben, cleo, ben, cleo]) await each.game.roll({ gameId });

    const scheduled = await openCampaign(stack, { startTime: new Date(now + DAY_MS) });
    const ended = await openCampaign(stack, {
      startTime: new Date(now - DAY_MS),
      endTime: new Date(now - 60_000),
    });
    const paused = await openCampaign(stack, { paused: true });
    await ada.page.clock.install();

    for (const [campaignId, sentence] of [
      ["no-such-campaign", "There is no such campaign."],
      [scheduled.campaignId, "This campaign starts on"],
      ["Not%20An%20Id", "There is no such campaign."],
      [ended.campaignId, "This campaign has ended."],
      [spent.campaignId, "All the prizes have been won."],
      [paused.campaignId, "This campaign is paused."],
    ]) {
      await open(campaignId);
      await expect.poll(ada.text()).toContain(sentence);
      expect(await ada.button(/^Play/).count()).toBe(0);
      expect((await ada.text()()).includes("Find a game")).toBe(!/starts|paused/.test(sentence));
    }

    await paused.update({ paused: false });
    await ada.page.clock.fastForward(5000);
    await expect.poll(ada.text("Campaign")).toContain("Play as often as you like.");
  });

  test("keeps trying for a while when the budget is held, and takes the seat that comes free", async () => {
    const campaign = await openCampaign(stack, { budgetCents: 2 * TOP_PRIZE_CENTS });
    const gameId = await campaign.lobby([], { autoStartPlayers: 0 });
    for (const name of ["Ben", "Cleo"]) await (await stack.newPlayer(name)).game.joinGame({ gameId });
    const ada = await customerAt(campaign.campaignId);

    await ada.press("Play as Ada");
    await expect.poll(ada.text()).toContain("we keep trying for a seat");
    await ada.page.clock.setFixedTime(Date.now() + 61_000);
    await expect.poll(ada.alert).toContain("no seat is free");

    await ada.press("Play as Ada");
    await expect.poll(ada.text()).toContain("we keep trying for a seat");
    await campaign.operator.game.cancelGame({ gameId });
    await expect.poll(ada.seat("you")).toContain("Ada");
  });

  test("lets a newcomer play as a guest only if the campaign allows it", async () => {
    const [closed, open] = await Promise.all([
      openCampaign(stack),
      openCampaign(stack, { allowGuests: true }),
    ]);
    const ada = await visit(campaignHash(closed.campaignId));
    await expect.poll(ada.text("Campaign")).toMatch(/Sign in to play.Sign in with a token$/);

    await ada.page.goto(`/${campaignHash(open.campaignId)}`);
    await ada.page.getByLabel("Your name").fill("Ada");
    await ada.press("Play as Ada");
    await expect.poll(ada.seat("you")).toContain("Ada");

    for (const hash of [campaignHash(closed.campaignId), gameHash(await closed.lobby())]) {
      await ada.page.goto(`/${hash}`);
      await expect.poll(ada.text()).toContain("Guests can't enter this campaign.");
      expect(await ada.page.getByRole("button", { name: /Play|Take a seat/ }).count()).toBe(0);
    }
  });
});
