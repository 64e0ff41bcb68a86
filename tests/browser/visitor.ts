import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./launch-chromium.js";

const LOST_CONNECTION = /net::ERR_|^WebSocket connection to .* failed/;

/** Starts Chromium for the tests around it, and returns the function that opens a browser for one person. */
export function visitors(webUrl: string | (() => string)) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async function visit(
    hash = "",
    {
      token = undefined,
      url = undefined,
      otherOrigins = [],
      hurried = true,
      prepare = undefined,
      ...options
    } = {},
  ) {
    const origin = url ?? (typeof webUrl === "string" ? webUrl : webUrl());
    const localStorage = token ? [{ name: "ladders.token", value: token }] : [];
    const context = await browser.newContext({
      baseURL: origin,
      reducedMotion: "reduce",
      // The smaller the window, the less there is to paint.
      viewport: { width: 360, height: 600 },
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
      ...options,
    });

    await context.addInitScript(dropShadows);
    if (hurried) await context.addInitScript(shortenPauses);

    // Whatever a test is about, the page must throw nothing, break no policy and call no other host.
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (message) => {
      if (message.type() === "error" && !LOST_CONNECTION.test(message.text())) errors.push(message.text());
    });
    context.on("request", (request) => {
      const asked = request.url().replace(/^blob:/, "");
      if (![origin, ...otherOrigins].some((each) => asked.startsWith(each))) errors.push(asked);
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });

    await prepare?.(context);
    return openTab(context, hash);
  };
}

/** Runs in the page. Its pauses are for people: after a roll, before a bot's, and until tapping has stopped. */
function shortenPauses() {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (run, ms, ...args) =>
    setTimeout(run, ms >= 300 && ms <= 1000 ? ms / 10 : ms, ...args);
}

/** Runs in the page. With no GPU, shadows take much of a test's time, and no test looks at them. */
function dropShadows() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { filter: none !important; box-shadow: none !important }");
  document.adoptedStyleSheets = [sheet];
}

/** A page, and the parts of it that tests use, found as a screen reader would find them. */
export async function openTab(context, hash) {
  const page = await context.newPage();
  await page.goto(`/${hash}`);

  const button = (name) => page.getByRole("button", { name, exact: true });
  const seats = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  const words = async (locator) => (await locator.allTextContents()).join(" ").replace(/\s+/g, " ");

  return {
    page,
    context,
    button,
    press: (name) => button(name).click(),
    follow: (name) => page.getByRole("link", { name, exact: true }).click(),
    gameId: () => page.url().split("/").at(-1),
    /** The text of a named region, or of the whole screen, to poll. */
    text: (region) => () =>
      words(region ? page.getByRole("region", { name: region }) : page.getByRole("main")),
    seat: (name) => () => words(seats.filter({ hasText: name })),
    moves: () => words(page.getByRole("log").locator("p")),
    reminder: () => words(page.getByRole("complementary", { name: "Your seat" })),
    alert: () => words(page.getByRole("alert")),

    /** Stops the page's time. It is fixed first, since pausing at a later moment would set off a socket's timeout. */
    async stopClock() {
      const now = Date.now();
      await page.clock.setFixedTime(now);
      await page.clock.pauseAt(now);
    },

    /** Taps where a button is, as a thumb does: whether or not the button takes taps. */
    async tapAt(name) {
      const { x, y, width, height } = await button(name).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
    },

    async takeSeat(name) {
      await page.getByLabel("Your name").fill(name);
      await button("Take a seat").click();
      // A long name is cut short.
      await seats.filter({ hasText: name.slice(0, 15) }).waitFor();
    },
  };
}

export const gameHash = (gameId) => `#/games/${gameId}`;
export const campaignHash = (campaignId) => `#/campaigns/${campaignId}`;
