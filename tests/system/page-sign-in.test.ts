import { once } from "node:events";
import { createServer } from "node:http";
import { playEagerly, signUp } from "@ladders/client";
import { connectWeb } from "@ladders/client/web";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { expectAccessible } from "../browser/expect-accessible.js";
import { chromiumPath } from "../browser/launch-chromium.js";
import { runningGame } from "../browser/scripted-game.js";
import { campaignHash, gameHash, openTab, visitors } from "../browser/visitor.js";
import { type DedicatedStack, startStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { startOidcProvider } from "../support/oidc-provider.js";

const PHONE = { viewport: { width: 360, height: 740 } };

describe.skipIf(!chromiumPath)("the page, with a site's sign-in and no anonymous reads", () => {
  let stack: DedicatedStack;
  let siteUrl: string;
  let provider: Awaited<ReturnType<typeof startOidcProvider>>;
  /** The query of each visit to the sign-in, which at once sends the browser back to `answer`'s hash. */
  let trips: Record<string, string>[];
  let answer: (query: Record<string, string>) => string;

  beforeAll(async () => {
    const site = createServer((request, response) => {
      trips.push(Object.fromEntries(new URL(request.url, siteUrl).searchParams));
      response.writeHead(302, { location: `${stack.webUrl}/${answer(trips.at(-1))}` }).end();
    });
    await once(site.listen(0, "127.0.0.1"), "listening");
    siteUrl = `http://127.0.0.1:${site.address().port}`;

    provider = await startOidcProvider();
    stack = await startStack({
      env: {
        ...provider.env,
        LADDERS_OIDC_ID_CLAIM: "uid",
        LADDERS_GUESTS: "off",
        LADDERS_ANONYMOUS_READS: "off",
        LADDERS_SIGN_IN_URL: `${siteUrl}/sign-in?shop=7`,
      },
    });
    return () => Promise.all([stack.stop(), site.close(), provider.stop()]);
  });
  beforeEach(() => {
    trips = [];
  });

  const visitor = visitors(() => stack.webUrl);
  const visit = (hash, options = {}) => visitor(hash, { otherOrigins: [siteUrl], ...options });

  test("sends a newcomer to sign in, and the site hands their place back", async () => {
    const { campaignId } = await openCampaign(stack);
    const { token } = await stack.newPlayer("Ada");
    answer = ({ return_to }) => `#${new URLSearchParams({ token, return_to })}`;

    const ada = await visit(campaignHash(campaignId));

    await expect.poll(ada.text("Campaign")).toContain("Playing as Ada");
    expect(trips).toEqual([{ shop: "7", return_to: `/campaigns/${campaignId}` }]);

    await ada.follow("Leaders");
    await expect.poll(ada.text()).toContain("Nobody has won a prize yet.");
    await ada.follow("Play");
    await expect.poll(ada.text("Open tables")).toContain("Nobody is waiting");
    expect(await ada.text()()).not.toContain("Your name");
  });

  test("finds the seat of a customer whose id isn't their token's subject, and so does the client", async () => {
    const campaign = await openCampaign(stack);
    const gameId = await campaign.lobby(
      [
        [6, 6],
        [1, 1],
      ],
      { autoStartPlayers: 2 },
    );
    const tokenOf = (uid, nickname) => provider.token({ sub: `${uid}@example.com`, uid, nickname });
    const ada = await visit(gameHash(gameId), { token: await tokenOf("00u1", "Ada") });
    const ben = stack.anonymous.withToken(await tokenOf("00u2", "Ben"));

    await ada.press("Take a seat as Ada");
    await expect.poll(ada.seat("you")).toContain("Ada");
    await ben.game.joinGame({ gameId });
    await ada.press("Roll");
    const ended = playEagerly(ben, gameId);
    await expect.poll(ada.moves).toContain("Ben rolled");
    await campaign.operator.game.cancelGame({ gameId });

    expect((await ended).seats[1]).toMatchObject({
      playerId: "00u2",
      moves: expect.toSatisfy((moves) => moves > 0),
    });
  });

  test("returns a player whose token has expired to their game, from a site that sends only a token", async () => {
    const { gameId, ada: player } = await runningGame(stack, [[4], [1]]);
    answer = () => `#token=${player.token}`;

    const ada = await visit(gameHash(gameId), {
      token: await stack.mintToken({ sub: player.playerId, exp: 1 }),
    });

    await ada.press("Roll");
    await expect.poll(ada.seat("you")).toContain("On 4");
    await ada.page.getByLabel("Shortest path").check();
    await expect.poll(ada.text("Board")).toMatch(/\d moves from/);
    expect(trips).toHaveLength(1);
  });

  test.for([
    ["no token", async () => "", "This page is only for players."],
    ["text that is no token", async () => "#token=opaque", "couldn't sign you in"],
    [
      "an expired token",
      async () => `#token=${await stack.mintToken({ exp: 1 })}`,
      "Signing in didn't work.",
    ],
  ])("doesn't loop when the site sends back %s", async ([, makeHash, sentence]) => {
    const hash = await makeHash();
    answer = () => hash;
    const ada = await visit("#/wallet", PHONE);
    // The page that leaves was loaded with the wallet's address, and the one that comes back isn't.
    const loadedAddress = () => ada.page.evaluate(() => performance.getEntriesByType("navigation")[0].name);
    await expect.poll(loadedAddress).toBe(`${stack.webUrl}/${hash}`);

    await expectAccessible(ada, sentence);
    expect(trips).toHaveLength(1);

    const { token } = await stack.newPlayer("Ada");
    answer = () => `#token=${token}`;
    await ada.follow("Sign in");
    await expect.poll(ada.text()).toContain("Ada");
    expect(trips).toHaveLength(2);
  });

  test("waits for a click in a tab that can store nothing, which couldn't tell a loop", async () => {
    const { context } = await visit("#/key");
    await context.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("blocked", "SecurityError");
      };
    });
    const { token } = await stack.newPlayer("Ada");
    answer = ({ return_to }) => `#${new URLSearchParams({ token, return_to })}`;

    const ada = await openTab(context, "#/wallet");
    await ada.follow("Sign in");

    await expect.poll(ada.text("Balance")).toContain("Ada$0");
    expect(trips).toHaveLength(1);
  });
});

describe.skipIf(!chromiumPath)("the page, with guests and no anonymous reads", () => {
  let stack: DedicatedStack;
  beforeAll(async () => {
    stack = await startStack({ env: { LADDERS_ANONYMOUS_READS: "off" } });
    return stack.stop;
  });
  const visit = visitors(() => stack.webUrl);

  test("shows a game once its visitor has become a guest", async () => {
    const { gameId } = await runningGame(stack, []);
    const cleo = await visit(gameHash(gameId));
    await expectAccessible(cleo, "Or be a guest");
    expect(await cleo.alert()).toBe("");

    await cleo.press("Go on as a guest");

    await expect.poll(cleo.seat("Ada")).toContain("To roll");
  });

  test("keeps guests in through a change of secret, even one whose key a link has put aside", async () => {
    const [ada, ben] = await Promise.all([signUp(stack.anonymous, "Ada"), signUp(stack.anonymous, "Ben")]);
    const browser = await visit(`#token=${ben.token}`, { token: ada.token });
    await expect.poll(browser.text()).toContain("Playing as Ben");

    async function restartWith(secrets) {
      const services = [...stack.processes.game, ...stack.processes.prize];
      for (const each of services) each.env = { ...each.env, ...secrets };
      await Promise.all(services.map((each) => each.restart()));

      // The gateway has to find the services again.
      await expect.poll(async () => (await webClient.game.getServerInfo({})).guests).toBe(true);
      await browser.page.reload();
      await expect.poll(browser.text("Your games")).toContain("The games you join");
    }
    const webClient = connectWeb(stack.webUrl);
    const LADDERS_TOKEN_SECRET = "a new secret".repeat(3);
    await restartWith({ LADDERS_TOKEN_SECRET, LADDERS_PREVIOUS_TOKEN_SECRET: stack.secret });
    await restartWith({ LADDERS_PREVIOUS_TOKEN_SECRET: undefined });

    await browser.follow("Ben");
    await browser.press("Go back to Ada");
    await browser.follow("Wallet");
    await expect.poll(browser.text("Balance")).toContain("Ada$0");
  });
});
