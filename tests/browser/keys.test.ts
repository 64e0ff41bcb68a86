import { signUp } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { mintToken, sharedStack } from "../stack/index.js";
import { chromiumPath } from "./launch-chromium.js";
import { openTab, visitors } from "./visitor.js";

const stack = sharedStack();
const savedToken = ({ page }) => page.evaluate(() => localStorage["ladders.token"]);

describe.skipIf(!chromiumPath)("a player's key", () => {
  const visit = visitors(stack.webUrl);

  test.for([
    ["Your player key has expired.", () => stack.mintToken({ name: "Ada", exp: 1 })],
    [
      "This server doesn't recognise your player key.",
      () => mintToken("another secret".repeat(3), { name: "Ada" }),
    ],
  ])("is kept when it is refused: %s", async ([sentence, mint]) => {
    const token = await mint();
    const ada = await visit("", { token });
    await expect.poll(ada.alert).toContain(sentence);
    expect(await savedToken(ada)).toBe(token);

    await ada.follow("Sort out your key");
    await ada.press("Start afresh as a new player");
    await ada.press("Play against bots");
    await expect.poll(ada.text("Roll")).toContain("Your roll");

    await ada.page.goto("/#/key");
    await ada.press("Go back to Ada");
    expect(await savedToken(ada)).toBe(token);
  });

  test("isn't displaced by a bad one", async () => {
    const { token } = await stack.newPlayer("Ada");
    const ada = await visit("#/key", { token });

    for (const [pasted, sentence] of [
      [`${token.slice(0, -8)}…`, "That isn't a whole player key."],
      [`${token.slice(0, -8)}AAAAAAAA`, "doesn't recognise"],
      ["hello", "That isn't a whole player key."],
    ]) {
      await ada.page.getByLabel("Paste it here").fill(pasted);
      await ada.press("Use this key");

      await expect.poll(ada.alert).toContain(sentence);
      expect(await savedToken(ada)).toBe(token);
    }
  });

  test("that one tab changes is used by the others, and the old one is kept, a line each", async () => {
    const [ada, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Zoë 李")]);
    const lobby = await visit("", { token: ada.token });
    const keys = await openTab(lobby.context, "#/key");

    await keys.page.getByLabel("Paste it here").fill(ben.token);
    await keys.press("Use this key");
    await expect.poll(lobby.text()).toContain("Playing as Zoë 李");

    await keys.page.goto("/#/key");
    await keys.press("Start afresh as a new player");
    await expect.poll(lobby.text()).toContain("Your name");
    expect(await keys.page.evaluate(() => ({ ...localStorage }))).toEqual({
      "ladders.token": "",
      "ladders.earlier-tokens": `${ben.token}\n${ada.token}`,
    });
  });

  test("of a guest outlasts any link, while a site's own tokens aren't kept for the next person", async () => {
    const guest = await signUp(stack.anonymous, "Gus");
    const [ada, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Ben")]);
    const forged = await mintToken("another secret".repeat(3), { sub: guest.playerId, name: "Gus" });
    const browser = await visit("", { token: guest.token });

    for (const [token, text] of [
      ["cut-short", /couldn't sign you in.*Playing as Gus/],
      [forged, /Go back to the site that sent you here/],
      [ada.token, /Playing as Ada/],
      [ben.token, /Playing as Ben/],
    ]) {
      await browser.page.goto(`/#token=${token}`);
      await expect.poll(browser.text()).toMatch(text);
      expect(browser.page.url()).toBe(`${stack.webUrl}/#/`);
    }

    await browser.follow("Ben");
    await browser.press("Sign out");
    await browser.press("Go back to Gus");
    const { "ladders.token": token, ...rest } = await browser.page.evaluate(() => ({ ...localStorage }));
    expect(Object.values(rest).join("")).toBe("");
    expect((await stack.anonymous.withToken(token).game.getPlayer({})).player.id).toBe(guest.playerId);
  });

  test("is made only for a name that will do", async () => {
    const newcomer = await visit();

    await newcomer.page.getByLabel("Your name").fill("   ");
    await newcomer.press("Quick game");

    await expect.poll(newcomer.alert).toContain("Your name must have 1 to 40 characters, not only spaces.");
  });
});
