import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign, TOP_PRIZE_CENTS } from "../support/campaign.js";
import { chromiumPath } from "./launch-chromium.js";
import { campaignHash, openTab, visitors } from "./visitor.js";

const stack = sharedStack();

const linkOf = ({ token }, campaignId) => `#token=${token}&campaign=${campaignId}`;

describe.skipIf(!chromiumPath)("two customers in one browser", () => {
  const visit = visitors(stack.webUrl);

  test("never spend each other's entries", async () => {
    const [ada, ben, cleo] = await Promise.all(["Ada", "Ben", "Cleo"].map(stack.newPlayer));
    const { campaignId, lobby, entriesLeft, operator } = await openCampaign(stack, {
      entriesPerDay: 1,
      budgetCents: 2 * TOP_PRIZE_CENTS,
    });
    const gameId = await lobby([], { autoStartPlayers: 0 });
    const first = await visit(`#token=${ada.token}&return_to=/games/${gameId}`);
    const second = await openTab(first.context, linkOf(ben, campaignId));
    await second.button("Play as Ben").waitFor();

    await first.page.reload();
    await first.press("Take a seat as Ada");
    await expect.poll(first.seat("you")).toContain("Ada");
    expect([await entriesLeft(ada), await entriesLeft(ben)]).toEqual([0, 1]);

    // Two seats hold the whole budget, so Ben's Play keeps trying, until another link comes to his tab.
    await cleo.game.joinGame({ gameId });
    const dev = await stack.newPlayer("Dev");
    const askers = new Set();
    second.page.on("request", (request) => {
      if (request.url().endsWith("/QuickJoin")) askers.add(request.headers().authorization);
    });
    await second.page.clock.install();
    await second.press("Play as Ben");
    await expect.poll(second.text()).toContain("we keep trying for a seat");
    await second.page.goto(`/${linkOf(dev, campaignId)}`);
    await expect.poll(second.text()).toMatch(/This tab now plays as Dev.*Play as Dev/);
    await operator.game.cancelGame({ gameId });
    await second.page.clock.fastForward(10_000);
    expect(await entriesLeft(dev)).toBe(1);
    expect([...askers]).toEqual([`Bearer ${ben.token}`]);

    for (const token of ["cut-short", ""]) {
      await second.page.goto(`/${linkOf(dev, campaignId)}`);
      await second.button("Play as Dev").waitFor();
      await second.page.goto(`/${linkOf({ token }, campaignId)}`);
      await expect.poll(second.text()).toMatch(/couldn't sign you in.*Sign in to play/);
      expect(await second.button(/^Play/).count()).toBe(0);
    }
  });

  test("keep a seat through an expired token, and stay signed out while the site would sign them in", async () => {
    const { campaignId } = await openCampaign(stack, { botsAfter: { seconds: 600 } });
    const ada = await stack.newPlayer("Ada");

    // The page of a gateway with LADDERS_SIGN_IN_URL, and a site at which Ada is always signed in.
    let signIns = 0;
    async function prepare(context) {
      await context.addInitScript(() =>
        document.addEventListener("readystatechange", () =>
          document.querySelector("[name=sign-in-url]")?.setAttribute("content", `${location.origin}/site`),
        ),
      );
      await context.route("**/site?*", (route) => {
        signIns++;
        return route.fulfill({ status: 302, headers: { location: `/#token=${ada.token}` } });
      });
    }

    const first = await visit(linkOf(ada, campaignId), { prepare });
    await first.press("Play as Ada");
    await expect.poll(first.text("Waiting room")).toMatch(/a bot joins you in (10:00|9:\d\d)/);
    const gameId = first.gameId();
    const expired = await stack.mintToken({ sub: ada.playerId, name: "Ada", exp: 1 });

    await first.page.goto(`/#token=${expired}&return_to=/games/${gameId}`);
    // To the page, this is a lease that has run out.
    await ada.game.leaveGame({ gameId });
    await expect.poll(() => signIns).toBe(1);
    await expect.poll(first.seat("you")).toContain("Ada");
    expect(await first.moves()).not.toContain("You left");

    const second = await openTab(first.context, campaignHash(campaignId));
    await expect.poll(second.text()).toContain("You have a seat");
    await first.page.goto("/#/key");
    await first.press("Sign out");
    await expect.poll(second.text()).toMatch(/You were signed out in another tab.*Sign in to play/);
    await second.page.reload();
    await expect.poll(second.text()).toContain("Sign in to play");
    expect(signIns).toBe(1);
  });
});
