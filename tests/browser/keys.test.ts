import { describe, expect, test } from "vitest";
import { mintToken, sharedStack } from "../stack/index.js";
import { chromiumPath } from "./launch-chromium.js";
import { visitors } from "./visitor.js";

const stack = sharedStack();
const savedKey = ({ page }) => page.evaluate(() => localStorage["ladders.token"]);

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
    expect(await savedKey(ada)).toBe(token);

    await ada.follow("Sort out your key");
    await ada.press("Start afresh as a new player");
    await ada.press("Play against bots");
    await expect.poll(ada.text("Roll")).toContain("Your roll");

    await ada.page.goto("/#/key");
    await ada.press("Go back to Ada");
    expect(await savedKey(ada)).toBe(token);
  });

  test("isn't displaced by a bad one", async () => {
    const { token } = await stack.newPlayer("Ada");
    const ada = await visit("#/key", { token });

    await ada.page.getByLabel("Paste it here").fill(`${token.slice(0, -8)}AAAAAAAA`);
    await ada.press("Use this key");

    await expect.poll(ada.alert).toContain("doesn't recognise");
    expect(await savedKey(ada)).toBe(token);
  });

  test("is made only for a name that will do", async () => {
    const newcomer = await visit();

    await newcomer.page.getByLabel("Your name").fill("   ");
    await newcomer.press("Quick game");

    await expect.poll(newcomer.alert).toContain("Your name must have 1 to 40 characters, not only spaces.");
  });
});
