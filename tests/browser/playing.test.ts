import { proto } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { chromiumPath } from "./launch-chromium.js";
import { runningGame, scriptedGame } from "./scripted-game.js";
import { gameHash, visitors } from "./visitor.js";

const stack = sharedStack();

describe.skipIf(!chromiumPath)("playing in a browser", () => {
  const visit = visitors(stack.webUrl);

  test("two play, a third joins late, one reloads, and the winner's wallet is credited", async () => {
    const hash = gameHash(
      await scriptedGame(stack, [
        [1, 2, 2],
        [6, 5, 4],
        [4, 4, 4],
      ]),
    );
    const [ada, ben, cleo] = await Promise.all([visit(hash), visit(hash), visit(hash)]);
    await ada.takeSeat("Ada");
    await ben.takeSeat("Ben");
    await expect.poll(ada.text("Prizes")).toContain("The $1,000 bumper is in reach");

    await ada.press("Roll");
    await expect.poll(ada.text("Roll")).toContain("Waiting for Ben");
    await expect.poll(ben.seat("Ada")).toContain("On 1 · 1 moveRolled");
    await ben.press("Roll");

    await cleo.takeSeat("Cleo");
    await expect.poll(ada.text("Roll")).toContain("Frozen for Cleo to catch up");
    expect(await ada.button("Roll").isDisabled()).toBe(true);
    await expect.poll(ben.seat("Cleo")).toMatch(/Catching up \d:\d\d/);
    await cleo.press("Roll");

    await ben.press("Roll");
    await expect.poll(ben.text("Prizes")).toContain("The $500 bumper is in reach");
    await ben.page.reload();
    await ada.press("Roll");
    await expect.poll(ben.seat("you")).toMatch(/Ben youOn 2 · 2 movesRolled/);
    await expect.poll(ben.moves).toContain("You rolled 5 and moved to 11, then down a snake to 2.");
    await expect.poll(ben.moves).toContain("Ada rolled 2 and moved to 3, then up a ladder to 55.");
    await cleo.press("Roll");

    for (const player of [ada, ben, cleo]) await player.press("Roll");
    await expect.poll(cleo.text("Result")).toContain("You lost. Ada wins.");
    await expect
      .poll(ada.text("Result"))
      .toMatch(/You win!.*For the win\$10Bumper prize\$750Paid to Ada\$760/);

    await ada.follow("Wallet");
    await expect.poll(ada.text("Balance")).toBe("Ada$760in play money, which can't be paid out1 win");
    await expect.poll(ada.text("History")).toMatch(/Won in 3 moves.*\$760\$10 \+ \$750 bumper/);
  });

  test("a player who lets the clock run out is evicted, and a practice game says why it is one", async () => {
    const gameId = await scriptedGame(stack, [[1], [1]], {
      payPrizes: undefined,
      turnTimeout: { seconds: 1 },
    });
    const [ada, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Ben")]);
    await ada.game.joinGame({ gameId });
    const idler = await visit(gameHash(gameId), { token: ada.token });
    await expect.poll(idler.text()).toContain("A practice game. Games with a custom board pay no prizes.");

    await idler.page.clock.install();
    await idler.follow("Wallet");
    await expect.poll(idler.reminder).toContain("You're seated at a table");
    await ben.game.joinGame({ gameId });

    // The news stays, however often the page looks for the player's seats again.
    await expect.poll(idler.reminder).toContain("Your time ran out");
    await Promise.all([idler.page.waitForResponse("**/ListGames"), idler.page.clock.fastForward(31_000)]);
    await idler.page.getByRole("link", { name: "Your time ran out" }).click();

    await expect.poll(idler.seat("Ada")).toContain("Timed out");
    expect(await idler.moves()).toContain("You ran out of time.");
    expect(await idler.button("Roll").count()).toBe(0);
    await expect.poll(idler.text("Result")).toContain("Your time ran outYou didn't roll in time");
  });

  test("a player who wanders off is called back, and a double click as the last to roll makes one move", async () => {
    const gameId = await scriptedGame(stack, [
      [1, 1, 4],
      [1, 1, 4],
    ]);
    const [ada, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Ben")]);
    await ada.game.joinGame({ gameId });
    const { page, button, press, follow, reminder, seat, text, stopClock } = await visit(gameHash(gameId), {
      token: ada.token,
      permissions: ["clipboard-write"],
      hurried: false,
    });
    await follow("Wallet");
    await expect.poll(reminder).toContain("You're seated at a table");
    await ben.game.joinGame({ gameId });
    await ben.game.roll({ gameId });
    await expect.poll(reminder).toMatch(/Started: your roll \d:\d\d/);
    await page.getByRole("link", { name: "Back to the game" }).click();

    await press("Roll");
    await expect.poll(text()).toContain("Round 2");
    await expect.poll(() => button("Roll").isEnabled()).toBe(true);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    // Had that been a roll, Ben's would end the round.
    await ben.game.roll({ gameId });
    await expect.poll(seat("Ben")).toContain("2 movesRolled");
    expect(await seat("Ada")()).toContain("1 moveTo roll");
    expect(await reminder()).toBe("");

    // A phone's double tap is two single clicks. The page's time stands still, so the second is in time.
    await stopClock();
    await page.keyboard.press("Space");
    await expect.poll(text()).toContain("Round 3");
    expect(await button("Roll").isDisabled()).toBe(true);

    await press("Copy");
    await expect.poll(text()).toContain("Copied.");
    await expect.poll(() => page.clock.fastForward(3000).then(text())).not.toContain("Copied.");
  });

  test("the countdown follows the server's time however the device's is set, and a long silence is pointed out", async () => {
    const { gameId, ada, ben } = await runningGame(stack, [], { turnTimeout: { seconds: 1800 } });
    const { page, seat, text } = await visit("#/key", { token: ada.token });
    await page.clock.setSystemTime(Date.now() + 3_600_000);

    await page.goto(`/${gameHash(gameId)}`);
    await expect.poll(seat("Ada")).toMatch(/To roll (30:00|29:\d\d)$/);

    await page.clock.setSystemTime(Date.now() + 7_200_000);
    for (const player of [ada, ben, ada]) await player.game.roll({ gameId });
    await expect.poll(seat("Ben")).toMatch(/1 moveTo roll (30:00|29:\d\d)$/);

    await page.clock.fastForward(25_000);
    await expect.poll(seat("Ben")).toContain("Away?");
    await expect.poll(text("Roll")).toContain("Ben may have gone.");
  });

  test("a prize that couldn't be paid is seen to be made good, live and after a reload", async () => {
    const { gameId, ada, ben } = await runningGame(stack, [
      [3, 2],
      [1, 1],
    ]);
    const winners = [{ playerId: `other-${gameId}`, name: "Other", moves: 30 }];
    await (await stack.service()).prize.settleGame({ gameId, shortestMoves: 2, winners });
    for (const player of [ada, ben, ada, ben]) await player.game.roll({ gameId });
    const { page, text, moves, press } = await visit(gameHash(gameId));
    await expect.poll(text("Result")).toContain("The prize couldn't be paid.");
    await press("Check the dice");
    await expect.poll(text("Dice check")).toContain("had not been paid");

    await (await stack.operator()).game.resolveSettlement({ gameId, note: "paid by cheque" });

    await expect.poll(text("Result")).toContain("made good in another way. Paid by cheque.");
    expect(await text("Dice check")()).not.toContain("had not been paid");
    await page.reload();
    await expect.poll(moves).toContain("The prizes were made good in another way.");
  });

  test("one click plays against bots, who survive a reload, with dice that check out", async () => {
    const ada = await visit();
    await ada.press("Play against bots");
    await ada.press("Roll");
    await expect.poll(ada.text()).toContain("Round 2");

    await ada.page.reload();
    await ada.press("Roll");
    await expect.poll(ada.seat("Rattle")).toContain("3 moves");
    await expect.poll(ada.seat("Rung")).toContain("3 moves");
    expect((await ada.page.locator(".seats .piece-icon").allTextContents()).slice(1)).toEqual(["Ra", "Ru"]);

    await (await stack.operator()).game.cancelGame({ gameId: ada.gameId(), reason: "closing time" });
    await expect.poll(ada.text("Result")).toContain("No winnerClosing time.");
    await expect.poll(() => ada.page.locator("h2:focus").allTextContents()).toEqual(["No winner"]);
    await ada.press("Check the dice");
    await expect.poll(ada.text("Dice check")).toMatch(/The dice check out\..*the dice of 8 moves/);
  });

  test("a bot plays with no tab open, and when it wins its prize goes to nobody", async () => {
    const hash = gameHash(
      await scriptedGame(stack, [
        [1, 1],
        [3, 2],
      ]),
    );
    const ada = await visit(hash);
    await ada.button("Take a seat").waitFor();

    // The second half of a double tap lands on Add a bot.
    await ada.stopClock();
    await ada.takeSeat("Ada");
    const calls = [];
    ada.page.on("request", (request) => calls.push(request.url().split("/").at(-1)));
    await ada.tapAt("Add a bot");
    await ada.page.clock.resume();
    await ada.page.locator("[data-guarded=true]").waitFor({ state: "detached" });
    expect(calls).not.toContain("AddBot");

    await ada.press("Add a bot");
    await expect.poll(ada.seat("Rattle")).toContain("Rattle (bot) At the start");
    const gameId = ada.gameId();
    const elsewhere = stack.anonymous.withToken(await ada.page.evaluate(() => localStorage["ladders.token"]));
    await ada.page.goto("about:blank");

    for (const moveNumber of [1, 2]) await elsewhere.game.roll({ gameId, moveNumber, wait: true });
    await ada.page.goto(`/${hash}`);

    await expect
      .poll(ada.text("Result"))
      .toMatch(/Rattle \(bot\) wins\..*A bot's prize goes to nobody.*Play again/);
  });

  test("under every house rule the pieces, the commentary, the path and the dice check are right", async () => {
    const [ada, ben, cleo] = await Promise.all(["Ada", "Ben", "Cleo"].map(stack.newPlayer));
    const gameId = await scriptedGame(
      stack,
      [
        [1, 3, 2],
        [2, 6, 6, 6, 3, 2],
        [1, 1, 2],
      ],
      {
        payPrizes: undefined,
        autoStartPlayers: 3,
        mode: proto.GameMode.GAME_MODE_TURN_BASED,
        rules: {
          rollAgain: true,
          thirdInARow: proto.ThirdInARow.THIRD_IN_A_ROW_BACK_TO_START,
          entryRolls: [1, 3, 6],
        },
        tableRules: { bump: true, playForPlaces: true },
      },
    );
    async function roll(...players) {
      for (const player of players) await player.game.roll({ gameId });
    }
    for (const player of [ada, ben, cleo]) await player.game.joinGame({ gameId });
    const { page, text, seat, moves, press } = await visit(gameHash(gameId), { token: cleo.token });
    const cells = () =>
      page.locator(".piece").evaluateAll((pieces) => pieces.map((piece) => piece.dataset.cell).join());

    await roll(ada, ben, cleo);
    await expect.poll(cells).toBe("0,0,1");
    expect(await moves()).toContain(
      "Ben rolled 2, but needed 1, 3 or 6 to enter. You rolled 1 and moved to 1. Ada got bumped from 1 to the start.",
    );
    await page.getByLabel("Shortest path").check();
    await expect.poll(text("Board")).toContain("2 moves from your piece: 2, 2");

    await roll(ada, ben, cleo);
    await expect.poll(cells).toBe("55,0,2");
    expect(await moves()).toContain(
      "moved to 12. A 6 earns another throw. Ben rolled 6, the third in a row, and went back to 0.",
    );

    await roll(ada, ben, cleo, ben);
    await expect.poll(text("Result")).toMatch(/You lost. Ada wins.*1st Ada2nd Ben3rd Cleo/);
    expect(await moves()).toContain("Ada is home, in 1st place.");
    expect(await seat("Ben")()).toContain("2nd");
    await press("Check the dice");
    await expect.poll(text("Dice check")).toContain("The moves check out.");
  });

  test("pieces travel to their cells, the result waits for them, and the slider replays the game", async () => {
    const { gameId, ada, ben } = await runningGame(stack, [
      [3, 2],
      [1, 1],
    ]);
    const { page, text, seat, moves } = await visit(gameHash(gameId), { reducedMotion: "no-preference" });
    await page.getByLabel("Shortest path").check();
    await expect.poll(text("Board")).toContain("2 moves from the start: 3, 2");

    // Holds every animation at its start, until the test lets it finish.
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (const player of [ada, ben, ada, ben]) await player.game.roll({ gameId });
    await expect.poll(text()).toContain("Round 2");
    await expect.poll(text("Roll")).toContain("The pieces are moving");
    expect(await moves()).toMatch(/The game started. Ada rolled 3 [^.]*. Ben rolled 1 and moved to 1.$/);
    expect(await seat("Ada")()).toMatch(/At the start.*Rolled/);
    expect(await text()()).not.toMatch(/Finished|Check the dice/);
    expect(await text("Result")()).toBe("");

    await devTools.send("Animation.setPlaybackRate", { playbackRate: 20 });
    await expect.poll(text("Result")).toContain("Ada wins!");
    expect(await seat("Ada")()).toMatch(/On 100.*Winner/);

    await page.getByRole("slider").fill("1");
    await expect.poll(seat("Ada")).toContain("On 55 · 1 move");
    await expect.poll(seat("Ben")).toContain("At the start");
  });

  test("a name that is HTML is shown as text everywhere", async () => {
    const name = "<img src=x onerror=alert(1)></svg><b>";
    const gameId = await scriptedGame(stack, [
      [3, 2],
      [1, 1],
    ]);
    const mallory = await visit(gameHash(gameId));
    const ben = await stack.newPlayer("Ben");
    await mallory.takeSeat(name);
    await ben.game.joinGame({ gameId });

    for (const moveNumber of [1, 2]) {
      await mallory.press("Roll");
      await ben.game.roll({ gameId, moveNumber, wait: true });
    }
    await expect.poll(mallory.text("Result")).toContain("Paid to <img src=x onerro…");
    expect(await mallory.page.locator(".piece title").first().textContent()).toBe(name);
    expect(await mallory.page.locator("main img, main b").count()).toBe(0);

    for (const screen of ["Wallet", "Play"]) {
      await mallory.follow(screen);
      await expect.poll(mallory.text()).toContain(name);
      expect(await mallory.page.locator("main img, main b").count()).toBe(0);
    }
    await expect.poll(mallory.text("Your games")).toContain("<img src=x onerro… and Ben");
  });
});
