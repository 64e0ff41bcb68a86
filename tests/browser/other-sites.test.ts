import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { signUp } from "@ladders/client";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { LaddersProcess, reservePorts, sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { onBoard, setTable, withDice } from "../support/table.js";
import { chromiumPath, launchChromium } from "./launch-chromium.js";

const stack = sharedStack();

describe.skipIf(!chromiumPath)("another site's page", () => {
  let browser: Browser;
  let url: string;
  let deadUrl: string;
  let shop: string;
  let stranger: string;

  beforeAll(async () => {
    const entryPoints = [fileURLToPath(new URL("other-site-script.ts", import.meta.url))];
    const [script] = (await build({ entryPoints, bundle: true, write: false })).outputFiles;
    const site = createServer((request, response) =>
      response.end(
        request.url === "/script.js" ? script.text : '<!doctype html><script src="/script.js"></script>',
      ),
    );
    await once(site.listen(0, "127.0.0.1"), "listening");
    shop = `http://localhost:${site.address().port}`;
    stranger = `http://127.0.0.1:${site.address().port}`;

    const ports = await reservePorts();
    const gateway = new LaddersProcess(
      ["serve", "web", "--host", "127.0.0.1", "--port-base", `${ports.base}`],
      {
        env: { ...stack.env, LADDERS_ALLOWED_ORIGINS: shop, LADDERS_FRAME_ANCESTORS: shop },
      },
    );
    [url, deadUrl] = [ports.base, ports.base + 1].map((port) => `http://127.0.0.1:${port}`);
    [browser] = await Promise.all([launchChromium(), gateway.printed(/ready/)]);

    return async () => {
      await Promise.all([browser.close(), gateway.stop()]);
      site.close();
      ports.release();
    };
  });

  async function open(origin) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(origin);
    return page;
  }

  /** A game in which Ben's next roll wins. */
  async function lastMove() {
    const table = await setTable(stack, { ...onBoard({ size: 6 }), ...withDice([1], [6]) });
    await table.roll(table.players[0]);
    return { ...table, token: table.players[1].token };
  }

  test("plays and watches with grpc-web, and with connect-web in each of its protocols", async () => {
    const page = await open(shop);

    for (const clientName of [
      "grpc-web",
      "Connect in JSON",
      "Connect in binary",
      "connect-web's gRPC-Web",
      "connect-web's gRPC-Web in JSON",
    ]) {
      const { gameId, token } = await lastMove();

      expect(
        await page.evaluate((args) => win(args), { clientName, url, gameId, token }),
        clientName,
      ).toEqual({
        toCell: 6,
        lastEvent: "gameFinished",
        name: "Ben",
        refusals: ["GAME_OVER", "GAME_NOT_FOUND"],
      });
    }
  });

  test("is told by our client whether CORS refused it or the server is down", async () => {
    const { read, token } = await lastMove();
    const game = await read();
    const [allowed, refused] = await Promise.all([open(shop), open(stranger)]);
    const attempt = (page, args) => page.evaluate((each) => tryOurClient(each), { token, ...args });

    const refusal = `LaddersError: NOT_ALLOWED: ${url} refuses pages from ${stranger} (CORS); add that origin to the server's LADDERS_ALLOWED_ORIGINS`;
    expect(await attempt(refused, { url, game })).toEqual([refusal, refusal]);
    expect(await attempt(refused, { url: deadUrl })).toEqual([
      expect.stringContaining("is the server running?"),
    ]);
    expect(await attempt(allowed, { url, game })).toEqual(["OK", "OK"]);
  });

  test("can't frame the page unless the gateway names its origin", async () => {
    const page = await open(stranger);
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));

    await page.setContent(`<iframe src="${url}/"></iframe>`);

    await expect.poll(() => complaints.join()).toContain("frame-ancestors");
  });

  test("hears from an embedded campaign, and gives it tokens", async () => {
    const [{ campaignId, operator }, ada] = await Promise.all([openCampaign(stack), stack.newPlayer("Ada")]);
    const page = await open(shop);
    await page.clock.install();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setContent(`
      <script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
      <iframe width="360" height="600" src="${url}/#campaign=${campaignId}&embed=1"></iframe>`);
    const frame = page.frameLocator("iframe");
    const text = () => frame.locator("#app").textContent();
    const heard = () => page.evaluate(() => globalThis.heard);
    const give = (token) =>
      page.evaluate((args) => frames[0].postMessage(...args), [{ type: "ladders:token", token }, url]);

    await expect
      .poll(heard)
      .toEqual(
        expect.arrayContaining([
          { type: "ladders:ready" },
          { type: "ladders:token-needed" },
          { type: "ladders:height", height: expect.any(Number) },
        ]),
      );
    await give(
      await stack.mintToken({ sub: ada.playerId, name: "Ada", exp: Math.floor(Date.now() / 1000) + 600 }),
    );
    await expect.poll(text).toContain("Play as Ada");

    // It asks for the next token before this one expires.
    await page.evaluate(() => globalThis.heard.splice(0));
    await page.clock.fastForward(575_000);
    await expect.poll(heard).toContainEqual({ type: "ladders:token-needed" });
    await give(ada.token);

    await frame.getByRole("button", { name: "Play as Ada" }).press("Enter");
    await expect.poll(text).toContain("Waiting for players");
    expect(await text()).not.toMatch(/Ladders|Invite|Leaders/);

    const [{ id: gameId }] = (await ada.game.listGames({ campaignId, playerId: ada.playerId })).games;
    await operator.game.cancelGame({ gameId });
    await expect.poll(heard).toContainEqual({ type: "ladders:game-ended", campaignId, gameId, won: false });
    await expect.poll(text).toContain("Your entry has come back.");

    await frame.getByRole("link", { name: "Back to the campaign" }).first().press("Enter");
    await give("");
    await expect.poll(text).toContain("Sign in to play.");

    // A frame that starts with no token asks for one, whoever signed out or followed a link in this browser before.
    const inFrame = (run, argument) => page.frames()[1].evaluate(run, argument);
    async function restartWith(stored) {
      await page.evaluate(() => globalThis.heard.splice(0));
      await inFrame((items) => Object.assign(localStorage, items), stored);
      await page.frames()[1].goto(`${url}/?${Object.keys(stored)}#campaign=${campaignId}&embed=1`);
      await expect.poll(heard).toContainEqual({ type: "ladders:ready" });
    }
    await restartWith({ "ladders.token": ada.token, "ladders.linked-token": ada.token });
    await expect.poll(text).toContain("Sign in to play.");
    await expect.poll(heard).toContainEqual({ type: "ladders:token-needed" });

    // The shop's sign-out doesn't cost a guest the only way to their wallet.
    const guest = await signUp(stack.anonymous, "Gus");
    await restartWith({ "ladders.token": guest.token });
    await give("");
    await expect.poll(text).toContain("Sign in to play.");
    const kept = await inFrame(() => localStorage["ladders.earlier-tokens"]);
    expect((await stack.anonymous.withToken(kept).game.getPlayer({})).player.id).toBe(guest.playerId);
  });
});
