import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { chromiumPath, PLAIN_HTTP_HOST } from "./launch-chromium.js";
import { runningGame } from "./scripted-game.js";
import { networkTo } from "./silent-network.js";
import { gameHash, openTab, visitors } from "./visitor.js";

const stack = sharedStack();

/** What the page's frame asks, whatever the screen: its reminder, its money and its player's name. */
const ON_EVERY_SCREEN = ["ListGames", "GetServerInfo", "GetPlayer"];

/** Notes a page's sockets, the names of the game-service calls that it makes beside them, and its unfinished requests. */
function noteTraffic(page) {
  const sockets = [];
  const calls = [];
  const unfinished = new Set();
  page.on("websocket", (socket) => sockets.push(socket));
  page.on("request", (request) => calls.push(...(request.url().match(/(?<=GameService\/)\w+/) ?? [])));
  page.on("request", (request) => unfinished.add(request));
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => unfinished.delete(request));
  return { sockets, calls, unfinishedUrls: () => [...unfinished].map((request) => request.url()) };
}

describe.skipIf(!chromiumPath)("a game's socket", () => {
  const visit = visitors(stack.webUrl);

  test("is all that the page needs to play, and closes when they leave its screen", async () => {
    const { gameId, ada, ben } = await runningGame(stack, [
      [4, 4],
      [1, 1],
    ]);
    const { page, press, seat, follow, reminder } = await visit("#/key", { token: ada.token });
    await expect.poll(reminder).toContain("your roll");
    const { sockets, calls } = noteTraffic(page);

    await page.goto(`/${gameHash(gameId)}`);
    for (const moveNumber of [1, 2]) {
      await press("Roll");
      await ben.game.roll({ gameId, moveNumber, wait: true });
    }

    await expect.poll(seat("Ada")).toContain("On 8 · 2 movesTo roll");
    expect(calls.filter((name) => !ON_EVERY_SCREEN.includes(name))).toEqual(["GetGame"]);
    // A machine that stalls makes the page connect again.
    expect(new Set(sockets.map((socket) => new URL(socket.url()).pathname))).toEqual(new Set(["/play"]));

    await press("Roll");
    await expect.poll(() => page.getByRole("alert").textContent()).toContain("yours have run out");
    const socket = sockets.at(-1);
    await follow("Wallet");
    await expect.poll(() => socket.isClosed()).toBe(true);
  });

  test("serves any number of a player's tabs, on plain http too", async () => {
    const { gameId, ada } = await runningGame(stack, [[4], [1]]);
    const url = stack.webUrl.replace("127.0.0.1", PLAIN_HTTP_HOST);
    const first = await visit(gameHash(gameId), { token: ada.token, url });
    const { unfinishedUrls } = noteTraffic(first.context);
    const tabs = [first, await openTab(first.context, gameHash(gameId))];

    for (const tab of tabs) await expect.poll(tab.text("Roll")).toContain("Your roll");
    // A stream over HTTP would hold one of the 6 connections that a browser allows a host, and so limit its tabs.
    await expect.poll(unfinishedUrls).toEqual([]);

    // A token that has expired still shows the game, and is refused only on rolling.
    const expired = await stack.mintToken({ sub: ada.playerId, name: "Ada", exp: 1 });
    await tabs[1].page.goto(`/#token=${expired}&return_to=/games/${gameId}`);
    await tabs[1].press("Roll");
    await expect.poll(tabs[1].alert).toContain("You need to sign in again.");

    await first.page.goto(`/#token=${ada.token}&return_to=/games/${gameId}`);
    await first.press("Roll");
    for (const tab of tabs) await expect.poll(tab.seat("Ada")).toContain("On 4");
  });

  test("is given up when it goes silent, and the roll that it swallowed is made on the next", async () => {
    const { gameId, ada } = await runningGame(stack, [[4], [1]]);
    let cutOff = () => {};
    const prepare = (context) =>
      context.routeWebSocket(/\/play$/, (socket) => {
        const server = socket.connectToServer();
        cutOff = () => {
          for (const end of [socket, server]) end.onMessage(() => {});
        };
      });
    const { text, press, seat } = await visit(gameHash(gameId), { token: ada.token, prepare });
    await expect.poll(text("Roll")).toContain("Your roll");

    cutOff();
    await press("Roll");

    await expect.poll(seat("Ada")).toContain("On 4 · 1 move");
    await expect.poll(text()).not.toContain("Not connected");
  });

  test("on a network that holds every packet is said to be lost, with the clock running, until it is back", async () => {
    const { gameId, ada, ben } = await runningGame(stack, [[4], [1]]);
    const network = await networkTo(stack.webUrl);
    const { page, text, seat, alert, press } = await visit(gameHash(gameId), {
      token: ada.token,
      url: network.url,
    });
    await expect.poll(text("Roll")).toContain("Your roll");

    network.hold();
    await ben.game.roll({ gameId });
    await expect.poll(text()).toMatch(/^Not connected.*Your clock is still running: \d:\d\d/);

    // The page's own time is moved on, to the call's deadline and past the player's.
    await page.clock.install();
    await press("Leave this game");
    await page.route("**/LeaveGame", (route) => route.abort());
    await press("Leave for good");
    await expect.poll(text()).toContain("Leaving…");
    await page.clock.fastForward("03:00");
    await expect.poll(alert).toContain("The server isn't answering.");
    await expect.poll(text()).toContain("Your time may have run out.");

    network.release();
    await expect.poll(seat("Ben")).toContain("On 1");
    await expect.poll(text()).not.toContain("Not connected");
    await expect.poll(alert).toBe("");
  });

  test("carries playEagerly, for a site's own script", async () => {
    const { gameId, ada, ben } = await runningGame(stack, [
      [3, 2],
      [1, 1],
    ]);
    const input = fileURLToPath(new URL("../../packages/public/src/client-web.ts", import.meta.url));
    const { output } = await build({
      input,
      platform: "browser",
      write: false,
      output: { codeSplitting: false },
    });
    const { page } = await visit("#/key");
    await page.route("**/client.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: output[0].code }),
    );

    // As text, since the test runner would rewrite an import().
    const winners = await page.evaluate(`import("/client.js").then(({ connectWeb, playEagerly }) =>
      Promise.all(${JSON.stringify([ada.token, ben.token])}.map((token) =>
        playEagerly(connectWeb(location.origin, { token }), "${gameId}").then((game) => game.payouts[0].playerId))))`);

    expect(winners).toEqual([ada.playerId, ada.playerId]);
  });
});
