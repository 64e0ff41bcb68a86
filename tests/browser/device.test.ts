import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { expectAccessible } from "./expect-accessible.js";
import { chromiumPath } from "./launch-chromium.js";
import { openTab, visitors } from "./visitor.js";

const stack = sharedStack();
const visit = visitors(stack.webUrl);

// A die of one face, so that every game goes the same way: 1, up the ladder to 3, and then 4.
const SURE_BOARD = "size: 4\r\nladders: {1: 3}\r\nrules: {dice_faces: 1}\r\n";

const openFile = (page, name, buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer });

/** The lowest edge of what a player must see, on a page that hasn't been scrolled. */
const lowestEdge = (page) =>
  page.evaluate(() => {
    const parts = document.querySelectorAll(".board, .game-panel, .seats, .commentary p:last-child");
    return Math.max(...[...parts].map((part) => part.getBoundingClientRect().bottom + scrollY));
  });

describe.skipIf(!chromiumPath)("choosing a game", () => {
  test("a family plays on one device, through a reload and again, with no server, clock or money", async () => {
    const family = await visit("#/device");
    const { page, context, text, press, seat, alert, stopClock, tapAt } = family;
    const calls = [];
    context.on("request", (request) => request.method() !== "GET" && calls.push(request.url()));
    page.on("websocket", (socket) => calls.push(socket.url()));

    await expectAccessible(family, "With 2 players, a game lasts 26 rounds on average");
    await page.getByLabel("Player 1").fill("Ann");
    await press("Add a bot");
    await page.getByLabel("Your own").check();
    await page.getByLabel("Or paste your board").fill("3 95\n120 16");
    await expect.poll(alert).toContain("line 2: snake 120 -> 16 has an end outside cells 1 to 100");
    expect(await text()()).toContain("This game can't be played yet");

    await openFile(page, "ours.yaml", Buffer.from(`\ufeff${SURE_BOARD}`, "utf16le"));
    await page.getByText("House rules", { exact: true }).click();
    await page.getByLabel("Play on after the win").check();
    const overshoot = page.getByLabel("If you roll past the last cell");
    await overshoot.selectOption("Win anyway");
    await page.getByLabel("Or paste your board").fill(SURE_BOARD.replace("size: 4", "size: 5"));
    await expect.poll(text("Your game")).toContain("5 cells");
    expect(await overshoot.locator(":checked").textContent()).toBe("Win anyway");
    await page.getByLabel("Or paste your board").fill(SURE_BOARD);
    await expectAccessible(family, "4 cells, 0 snakes and 1 ladder.With 3 players, a game lasts 2 rounds");
    await press("Start the game");

    await expectAccessible(family, "Ann's turn");
    await press("Roll");
    await expect.poll(text("Roll")).toContain("Blue's turn");
    await page.reload();
    await expect.poll(seat("Ann")).toContain("3");
    expect(await lowestEdge(page)).toBeLessThanOrEqual(600);

    // Another tab shows the same game, and the bot moves only once for the two.
    const other = await openTab(context, "#/device");
    await press("Roll");
    await expect.poll(other.text("Roll")).toContain("Ann's turn");
    await other.press("Roll");
    await expect.poll(text("Roll")).toContain("Blue's turn");

    // A child goes on tapping, and the result's buttons come under her thumb.
    await expect.poll(() => family.button("Roll").isEnabled()).toBe(true);
    await stopClock();
    await press("Roll");
    for (let tap = 0; tap < 5; tap++) {
      await page.clock.runFor(400);
      await tapAt("Play again");
    }
    await page.clock.resume();

    await expectAccessible(family, "Ann wins!");
    expect(await seat("Blue")()).toContain("2nd");
    expect(await lowestEdge(page)).toBeLessThanOrEqual(600);
    expect(await text()()).not.toMatch(/\$|prize|\d:\d\d/i);

    await press("Play again");
    await expect.poll(text()).toMatch(/Round 1.*Ann's turn.*Ann.*Blue.*Rattle/);
    await press("Set up another game");
    await expect.poll(text("Your game")).toContain("4 cells, 0 snakes and 1 ladder.");
    expect(await page.getByLabel("Player 2").inputValue()).toBe("");
    await page.getByLabel("Player 2").press("Enter");
    await page.getByRole("dialog", { name: "End the game that is under way?" }).waitFor();
    await press("Stay");
    await press("Back to the game");
    await expect.poll(text("Roll")).toContain("Ann's turn");

    expect(calls).toEqual([]);
    expect(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("token"))),
    ).toEqual([]);

    await page.evaluate(() => localStorage.setItem("ladders.device-game", '{"version":1,"boa'));
    await page.reload();
    await expect.poll(alert).toContain("The game that was saved on this device is damaged");

    // The reader of boards is fetched in parts, as they are needed.
    await page.route("**/parse-yaml-*", (route) => route.abort("internetdisconnected"));
    await page.getByLabel("Your own").check();
    await page.getByLabel("Or paste your board").fill(SURE_BOARD);
    await expect.poll(alert).toContain("couldn't be loaded");

    await page.getByLabel("Generated").check();
    const board = () => page.locator(".board-picture svg").getAttribute("aria-label");
    await press("Start the game");
    await expect.poll(text("Roll")).toContain("Red's turn");
    const generated = await board();
    expect(generated).toContain("Its snakes");

    // The headline, its piece and the badge stay with a player while their piece moves.
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await (await context.newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await press("Roll");
    await expect.poll(family.moves).toContain("Red rolled");
    expect(await text("Roll")()).toContain("Red's turn");
    expect(await page.locator("h2 .piece-shape").getAttribute("data-seat")).toBe("0");
    expect([await seat("Red")(), await seat("Blue")()].join()).toMatch(/To roll.*Waiting/);

    await press("Set up another game");
    await expect.poll(board).toBe(generated);
  });

  test("online, it says which choices make a practice game, and the table gets them", async () => {
    const ada = await stack.newPlayer("Ada");
    const host = await visit("#/new", { token: ada.token, colorScheme: "dark" });
    const { page, text, press, gameId } = host;

    await expectAccessible(host, "This game pays play money.");
    await page.getByLabel("Turn-based").check();
    await page.getByLabel("By invitation").check();
    await page.getByLabel("Quick").check();
    await page.getByText("House rules", { exact: true }).click();
    await page.getByLabel("A 6 earns another throw").check();
    await page.getByLabel("The third in a row").selectOption("Ends your turn");
    await page.getByLabel("Land on a piece").check();
    await expect
      .poll(text())
      .toContain(
        "A practice game, which pays nothing. For play money, choose lockstep, a generated board of 100 cells and no house rules.",
      );
    await press("Set up the table");

    await expect.poll(text("House rules")).toContain("The third in a row ends your turn.");
    const { game } = await ada.game.getGame({ gameId: gameId() });
    expect(game).toMatchObject({
      paysPrizes: false,
      board: { size: 30 },
      rules: { rollAgain: true },
      tableRules: { bump: true },
    });

    // An invited player sees the rules beside the button that seats them.
    await page.goto(`/#token=${(await stack.newPlayer("Ben")).token}&return_to=/games/${game.id}`);
    await expect.poll(text("Waiting room")).toMatch(/House rules: A 6 earns another throw.*Take a seat/);
  });
});
