import { proto } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { expectAccessible } from "./expect-accessible.js";
import { chromiumPath } from "./launch-chromium.js";
import { runningGame } from "./scripted-game.js";
import { gameHash, visitors } from "./visitor.js";

const stack = sharedStack();
const visit = visitors(stack.webUrl);

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const TURN_BASED = { mode: proto.GameMode.GAME_MODE_TURN_BASED, payPrizes: undefined };

const numberOf = (page, cell) =>
  page.locator(".board-picture text").getByText(String(cell), { exact: true }).first();

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Whether the board's box shows each of these cells. */
async function areInView(page, cells) {
  const frame = await page.getByRole("application").boundingBox();
  const middles = await Promise.all(cells.map((cell) => middleOf(numberOf(page, cell))));
  return middles.map(
    ([x, y]) => x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height,
  );
}

/** The size of a cell's number on the screen. */
const fontPx = (number) =>
  number.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);

describe.skipIf(!chromiumPath)("the board", () => {
  test("has numbers that a phone can show, and a jump can be singled out by touch, mouse and keyboard", async () => {
    const board = {
      snakes: [{ head: 55, tail: 8 }],
      ladders: [
        { bottom: 3, top: 55 },
        { bottom: 57, top: 100 },
      ],
    };
    const { gameId } = await runningGame(stack, [], { boardSource: { $case: "board", value: board } });
    const visitor = await visit(gameHash(gameId), PHONE);
    const { page } = visitor;
    const caption = () => page.locator(".jump-caption").textContent();

    expect(await fontPx(numberOf(page, 57))).toBeGreaterThan(11.5);

    const foot = await middleOf(numberOf(page, 3));
    await page.touchscreen.tap(...foot);
    await expectAccessible(visitor, "Ladder from 3 up to 55, then on to 8");
    expect(await page.locator(".spotlight text").allTextContents()).toEqual(["3", "8", "55", "55", "8"]);
    await page.touchscreen.tap(...foot);
    await expect.poll(caption).toBe("");

    await page.mouse.move(...(await middleOf(numberOf(page, 100))));
    await expect.poll(caption).toBe("Ladder from 57 up to 100");
    await page.mouse.move(0, 0);
    await expect.poll(caption).toBe("");

    await page.getByRole("application").focus();
    for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await expect.poll(caption).toBe("Snake from 55 down to 8");
    await page.keyboard.press("Escape");
    await expect.poll(() => page.locator(".spotlight").count()).toBe(0);
  });

  test("is zoomed where it is large, and follows the piece", async () => {
    const board = { size: 900, snakes: [], ladders: [{ bottom: 3, top: 850 }] };
    const { gameId, ada } = await runningGame(stack, [[3], [1]], {
      boardSource: { $case: "board", value: board },
    });
    const { page, press } = await visit(gameHash(gameId), { ...PHONE, token: ada.token });
    const inView = () => areInView(page, [1, 850]);

    await expect.poll(inView).toEqual([true, false]);
    expect(await fontPx(numberOf(page, 1))).toBeGreaterThan(15);
    await press("Roll");
    await expect.poll(inView).toEqual([false, true]);
    await press("Zoom out");
    await expect.poll(inView).toEqual([true, true]);
  });

  test("where people take turns, shows where a piece landed, and then the next piece and its way home", async () => {
    const { page, press, text } = await visit("#/device", PHONE);
    const inView = () => areInView(page, [2, 200]);

    // The form's picture can be pointed at too.
    await numberOf(page, 28).tap();
    await expect.poll(text("Your game")).toContain("Ladder from 28 up to 84");
    await page.getByLabel("Quick").check();
    await expect.poll(text("Your game")).toContain("Point at a snake or a ladder.");

    await page.getByLabel("Your own").check();
    await page.getByLabel("Or paste your board").fill("size: 225\nladders: {1: 200}\nrules: {dice_faces: 1}");
    await press("Start the game");
    await page.getByLabel("Shortest path").check();

    await page.setViewportSize({ width: 740, height: 300 });
    await expect.poll(inView).toEqual([true, false]);

    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await press("Roll");
    await expect.poll(inView).toEqual([false, true]);
    await page.clock.resume();
    await expect.poll(inView).toEqual([true, false]);

    await press("Roll");
    await expect.poll(text("Board")).toContain("25 moves from cell 200");
  });

  test("shows each throw and bump in turn, with its dice", async () => {
    const options = { ...TURN_BASED, rules: { rollAgain: true }, tableRules: { bump: true } };
    const { gameId, ada, ben } = await runningGame(
      stack,
      [
        [6, 6, 1],
        [6, 6, 1],
      ],
      options,
    );
    const { page, text } = await visit(gameHash(gameId), { reducedMotion: "no-preference" });
    await expect.poll(text("Roll")).toContain("Ada");

    // Holds every animation at its start, so that the test can finish one step at a time.
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (const player of [ada, ben]) await player.game.roll({ gameId });

    const shown = () =>
      page.evaluate(() => {
        const pieces = [...document.querySelectorAll(".piece")].map(
          (piece) => piece.dataset.cell + (piece.getAnimations().length > 0 ? " moving" : ""),
        );
        return [document.querySelector(".dice").ariaLabel.at(-1), ...pieces].join(", ");
      });
    const finishStep = () =>
      page.evaluate(() => {
        for (const piece of document.querySelectorAll(".piece")) piece.getAnimations()[0]?.finish();
      });

    for (const step of [
      "6, 0 moving, 0",
      "6, 6 moving, 0",
      "1, 12 moving, 0",
      "6, 13, 0 moving",
      "6, 13, 6 moving",
      "1, 13, 12 moving",
      "1, 13 moving, 13",
      "1, 0, 13",
    ]) {
      await expect.poll(shown).toBe(step);
      await finishStep();
    }
  });
});
