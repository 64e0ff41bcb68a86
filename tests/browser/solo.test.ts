import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { expectAccessible } from "./expect-accessible.js";
import { hiddenAmong } from "./expect-in-sight.js";
import { chromiumPath } from "./launch-chromium.js";
import { openSureSoloCampaign } from "./solo-campaign.js";
import { visitors } from "./visitor.js";

const stack = sharedStack();
const PICTURE = readFileSync(new URL("../../examples/promotion/pictures/latte.png", import.meta.url));

// German and Spanish take a little more than English.
const LONGER_LANGUAGE_BYTES = 1500;

const gzippedBytes = (url) =>
  gzipSync(readFileSync(new URL(`../../dist/web${new URL(url).pathname}`, import.meta.url))).length;

describe.skipIf(!chromiumPath)("a solo campaign", () => {
  const visit = visitors(stack.webUrl);

  test("on a small phone, in the shop's look, goes from an entry to a code that can be found again", async () => {
    const [player, operator] = await Promise.all([stack.newPlayer("Ada"), stack.operator()]);
    const code = `<b>${player.playerId.slice(-24)}</b>`;
    const { pictureId } = await operator.campaign.addPicture({ data: PICTURE });
    const { campaignId } = await openSureSoloCampaign(stack, [code], {
      title: "Roll for a coffee",
      titles: { de: "Würfle mit" },
      grantedEntries: true,
      unlimitedEntries: false,
      conditions: { version: "1", url: "https://shop.example/en", urls: { de: "https://shop.example/de" } },
      // Two greys that are hard to write on, and to tell apart.
      look: {
        logo: pictureId,
        prizePictures: { latte: pictureId },
        accentColor: "#808080",
        backgroundColor: "#777777",
        shopUrl: "https://shop.example/",
      },
    });
    const ada = await visit(`#token=${player.token}&campaign=${campaignId}&embed=1`, {
      reducedMotion: "no-preference",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const { page, text, press, alert } = ada;
    const hrefOf = (name) => page.getByRole("link", { name, exact: true }).getAttribute("href");
    const entriesLeft = async () => (await player.campaign.getCampaign({ campaignId })).entriesLeft;

    await expect.poll(text()).toMatch(/You have no entry just now.*A latteOn cell 31 in 1100%/);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const scripts = loaded.filter((url) => url.endsWith(".js"));
    expect(scripts.join().match(/\/(en|de|es)-/g)).toEqual(["/en-"]);
    expect(scripts.reduce((sum, url) => sum + gzippedBytes(url), 0)).toBeLessThan(
      100_000 - LONGER_LANGUAGE_BYTES,
    );

    // Embedded, it shows this campaign and nothing else.
    await operator.campaign.grantEntries({ campaignId, playerId: player.playerId, count: 2, requestId: "1" });
    await page.evaluate(() => location.assign("#/new"));
    await page.reload();
    await expectAccessible(ada, "You have 2 entries left.");
    expect(`${await page.title()} ${await page.locator("#app").textContent()}`).not.toMatch(
      /Ladders|Leaders/,
    );
    expect(await hrefOf("Back to the shop")).toBe("https://shop.example/");
    expect(await page.evaluate(hiddenAmong, ["h1", ".board", ".enter"])).toEqual([]);
    await expect
      .poll(() => page.locator("img").evaluateAll((all) => all.map((each) => each.naturalWidth)))
      .toEqual([192, 192, 192, 192]);

    await press("Play as Ada");
    expect(await page.locator(":invalid").count()).toBeGreaterThan(0);
    await page.getByLabel("I accept").check();

    // The game is played, but its answer is lost.
    await page.route("**/PlaySolo", async (route) => {
      await route.fetch();
      await route.abort();
    });
    await page.clock.install();
    await press("Play as Ada");
    await expect.poll(entriesLeft).toBe(1);
    await page.clock.fastForward(16_000);
    await expect.poll(alert).toContain("The server isn't answering.");
    await expect.poll(text()).toContain("You have 1 entry left.");

    // Another press asks for the same game, which is shown with no press at all once the network is back.
    await press("Play as Ada");
    const devTools = await ada.context.newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.clock.fastForward(16_000);
    await expect.poll(alert).toContain("The server isn't answering.");
    await page.evaluate(() => scrollTo(0, 300));
    await page.unrouteAll({ behavior: "wait" });
    await expect
      .poll(() => page.clock.fastForward(1000).then(text()))
      .toContain("Roll 1 of 6You rolled 1 and moved to 1.");
    expect(await page.evaluate(hiddenAmong, [".board", ".enter"])).toEqual([]);
    expect(await page.content()).not.toMatch(/You win|Your code/);
    await page.evaluate(() => document.querySelector(".piece").getAnimations()[0].finish());
    await expect.poll(text()).toContain("Roll 2 of 6");
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0.01 });
    await press("Skip to the end");
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 20 });

    await expect.poll(text("Result")).toContain("You win!A latte");
    expect(await entriesLeft()).toBe(1);
    await page.getByRole("region", { name: "Result" }).getByRole("button", { name: "Copy" }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(code);
    await expect.poll(() => page.evaluate(hiddenAmong, [".solo-result", ".enter"])).toEqual([]);
    const cutOff = (input) => input.scrollWidth - input.clientWidth;
    expect(await page.locator(".solo-result input").evaluate(cutOff)).toBe(0);
    await page.getByRole("region", { name: "Dice check" }).getByRole("button").click();
    await expectAccessible(ada, "The dice check out.");

    // The latte has run out, and so is off the board.
    await page.getByLabel("Language").selectOption("de");
    await page.reload();
    await expect.poll(text()).toMatch(/Würfle mit.*Ein Latte/);
    expect(await page.locator(".solo-games input").inputValue()).toBe(code);
    expect(await page.locator(".prize-mark").getAttribute("data-cell")).toBe("4");
    expect(await page.locator(".hint a[target]").getAttribute("href")).toBe("https://shop.example/de");

    await page.locator(".enter").click();
    await expect
      .poll(() => page.locator(".solo-result").allTextContents())
      .toEqual([expect.stringMatching(/1\.234,50\s€/)]);

    // A link's language comes before the customer's choice.
    await page.goto(`/#campaign=${campaignId}&lang=es-MX`);
    await expect.poll(() => page.locator("html").getAttribute("lang")).toBe("es");

    // Its longer tabs leave the header one row.
    await page.goto(`/?whole#campaign=${campaignId}&lang=es`);
    await page.locator("header .logo").waitFor();
    const headerHeight = async () => (await page.locator(".site-header").boundingBox()).height;
    expect(await headerHeight()).toBeLessThan(60);
    await page.getByRole("link", { name: "Jugar", exact: true }).click();
    await page.locator(".brand").waitFor();
    expect(await headerHeight()).toBeLessThan(60);
  });
});
