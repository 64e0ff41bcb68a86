import { proto, signUp } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { mintToken, sharedStack } from "../stack/index.js";
import { setTable } from "../support/table.js";
import { expectAccessible } from "./expect-accessible.js";
import { chromiumPath } from "./launch-chromium.js";
import { networkTo } from "./silent-network.js";
import { gameHash, openTab, visitors } from "./visitor.js";

const stack = sharedStack();
const savedToken = ({ page }) => page.evaluate(() => localStorage["ladders.token"]);

describe.skipIf(!chromiumPath)("a player's token", () => {
  const visit = visitors(stack.webUrl);

  test("is kept when it is refused, and so is the invitation", async () => {
    const token = await stack.mintToken({ name: "Ada", exp: 1 });
    const sentence = "Your token has expired.";
    const { gameId } = await setTable(stack, { seats: 1, start: false, unlisted: true });
    const ada = await visit("", { token });
    await expect.poll(ada.text()).toContain(`${sentence} Sort out your tokenPlay against bots`);

    await ada.page.goto(`/${gameHash(gameId)}`);
    await expect.poll(ada.text("Waiting room")).toContain(sentence);
    expect(await savedToken(ada)).toBe(token);

    await ada.follow("Sort out your token");
    await ada.page.reload();
    await expect.poll(ada.text("Your token")).toContain("It expired on");
    await ada.press("Play as a new guest");
    await ada.takeSeat("Adele");

    await ada.page.goto("/#/key");
    await ada.press("Go back to Ada");
    expect(await savedToken(ada)).toBe(token);

    const foreign = await mintToken("another secret".repeat(3), { name: "Ada" });
    await ada.page.evaluate((text) => localStorage.setItem("ladders.token", text), foreign);
    await ada.page.goto("/?again#/key");
    await expect
      .poll(ada.text("Your token"))
      .toMatch(/doesn't recognise your token. It may be from another server/);
  });

  test("of a guest takes a new name and keeps its wallet, and is forgotten only after a warning", async () => {
    const guest = await signUp(stack.anonymous, "Gus");
    const operator = await stack.operator();
    await operator.prize.adjustWallet({
      playerId: guest.playerId,
      kind: proto.LedgerEntryKind.LEDGER_ENTRY_KIND_CORRECTION,
      cents: 500,
      requestId: guest.playerId,
      note: "A gift",
    });
    const network = await networkTo(stack.webUrl);
    const gus = await visit("", { token: guest.token, url: network.url });

    await gus.follow("Change");
    await gus.page.getByLabel("Your name").fill(" ");
    await gus.press("Change");
    await expect.poll(gus.alert).toContain("Your name must have");
    await gus.page.getByLabel("Your name").fill("Gustav ");
    await expect.poll(gus.alert).toBe("");
    await gus.press("Change");
    await expectAccessible(gus, "Playing as Gustav");

    // The wallet is opened while the network holds every packet, and nobody reloads it.
    await gus.page.clock.install();
    network.hold();
    await gus.follow("Wallet");
    await expect
      .poll(() => gus.page.clock.fastForward(2000).then(gus.text("History")))
      .toContain("Not connected");
    await gus.page.clock.fastForward(20_000);
    network.release();
    await expect.poll(gus.text()).toMatch(/Gustav\$5.*Correction/);
    await expect.poll(gus.text()).not.toContain("Not connected");

    await gus.follow("your token");
    await gus.press("Sign out");
    await expectAccessible(gus, "the only way back to your games and the money in your wallet");
    await gus.press("Forget my token");
    await expect.poll(gus.text()).toContain("Your name");
    expect(await gus.page.evaluate(() => Object.values(localStorage).join(""))).toBe("");

    await gus.page.getByLabel("Your name").fill("   ");
    await gus.press("Quick game");
    await expect.poll(gus.alert).toContain("Your name must have 1 to 40 characters, not only spaces.");
  });

  test("is replaced by no bad one, but by one that e-mail has wrapped, in this tab alone, and is kept", async () => {
    const [ada, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Zoë 李")]);
    const lobby = await visit("", { token: ada.token });
    const other = await openTab(lobby.context, "#/key");

    for (const [pasted, sentence] of [
      [`${ben.token.slice(0, -8)}…`, "That isn't a whole token."],
      [`${ben.token.slice(0, -8)}AAAAAAAA`, "doesn't recognise"],
      ["hello", "That isn't a whole token."],
    ]) {
      await other.page.getByLabel("Paste it here").fill(pasted);
      await other.press("Use this token");

      await expect.poll(other.alert).toContain(sentence);
      expect(await savedToken(other)).toBe(ada.token);
    }

    await other.page.getByLabel("Paste it here").fill(ben.token.replace(/.{60}/g, "$&\n> "));
    await other.press("Use this token");
    await expect.poll(other.text()).toContain("Playing as Zoë 李");

    await other.page.goto("/#/key");
    await other.press("Play as a new guest");
    await expect.poll(other.text()).toContain("Your name");
    expect(await lobby.text()()).toContain("Playing as Ada");
    expect(await other.page.evaluate(() => ({ ...localStorage }))).toMatchObject({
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
      ["cut-short", /couldn't sign you in.*Your name/],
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
    expect(Object.values(rest).join("")).not.toMatch(/eyJ/);
    expect((await stack.anonymous.withToken(token).game.getPlayer({})).player.id).toBe(guest.playerId);
  });

  test("opens a wallet whose lines add up to its balance, over several pages", async () => {
    const [ada, operator, service] = await Promise.all([
      stack.newPlayer("Ada"),
      stack.operator(),
      stack.service(),
    ]);
    const { playerId } = ada;
    const { LEDGER_ENTRY_KIND_WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION } = proto.LedgerEntryKind;
    for (let win = 0; win < 21; win++) {
      const winners = [{ playerId, name: "Ada", moves: 30 + win }];
      await service.prize.settleGame({ gameId: `${playerId}-${win}`, shortestMoves: 2, winners });
    }
    for (const [kind, cents] of [
      [LEDGER_ENTRY_KIND_WITHDRAWAL, -15_000],
      [LEDGER_ENTRY_KIND_CORRECTION, 250],
    ]) {
      await operator.prize.adjustWallet({
        requestId: `${playerId}-${kind}`,
        playerId,
        kind,
        cents,
        currency: "PLAY",
      });
    }

    const { page, text, press } = await visit("#/wallet", { token: ada.token });
    await press("Show more");

    await expect
      .poll(text("History"))
      .toMatch(/^HistoryCorrection.*Withdrawal.*Won in 50 moves.*Won in 30 moves/);
    expect(await page.locator(".amount").allTextContents()).toEqual([
      "$2.50",
      "-$150",
      ...Array(21).fill("$10"),
    ]);
    expect(await text("Balance")()).toBe("Ada$62.50in play money, which can't be paid out21 wins");
  });
});
